/* An id has one spelling: whatever is accepted must be written back as it was. */
#include "grid/generate/id.h"
#include "grid/games/list.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer id = as_buffer(data, size), again = {0};
    Recipe recipe;
    Error error;
    if (id_parse(all_games, buffer_text(&id), &recipe, &error)) {
        id_format(&recipe, &again);
        assert(strcmp(buffer_text(&id), buffer_text(&again)) == 0);
    }
    buffer_free(&id);
    buffer_free(&again);
    return 0;
}
