#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Arena arena;
    Buffer path = as_buffer(data, size);
    for (size_t i = 0; sample_at(i); i++) {
        const Puzzle *puzzle = sample_at(i);
        Verdict verdict;
        Error error;
        if (!puzzle->game->check(puzzle, buffer_text(&path), &arena, &verdict, &error))
            assert(error.kind == ERROR_INPUT);
        else if (verdict.answer.solvable)
            assert_not_better(puzzle, verdict.answer, &arena);
        else
            assert(verdict.fault[0]);
        arena_release(&arena, (ArenaMark){0});
    }
    buffer_free(&path);
    return 0;
}
