#include "grid/judge/solver_output.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Arena arena;
    Buffer output = as_buffer(data, size);
    for (size_t i = 0; sample_at(i); i++) {
        Claim claim;
        Error error;
        const bool read = solver_output_read_all(&output, sample_at(i), 1, &arena, &claim, &error);
        assert(read);
        if (claim.kind == CLAIM_PATH)
            assert_not_better(sample_at(i), claim.answer, &arena);
        arena_release(&arena, (ArenaMark){0});
    }
    buffer_free(&output);
    return 0;
}
