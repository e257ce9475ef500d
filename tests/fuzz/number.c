/* The values of flags. */
#include "grid/base/number.h"
#include "grid/model/grid.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer buffer = as_buffer(data, size);
    const char *text = buffer_text(&buffer);
    uint64_t number;
    Range range;
    GridSize sides;
    if (number_parse(text, &number))
        assert(number == strtoull(text, NULL, 10));
    if (bytes_parse(text, &number))
        assert(number >= strtoull(text, NULL, 10));
    if (range_parse(text, &range))
        assert(range.low <= range.high);
    if (size_parse(text, &sides))
        assert(MIN(sides.rows, sides.cols) > 0 && MAX(sides.rows, sides.cols) <= GRID_MAX_SIDE);
    buffer_free(&buffer);
    return 0;
}
