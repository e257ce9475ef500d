/* What the libFuzzer targets share. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "grid/games/list.h"
#include "grid/io/reader.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline Buffer as_buffer(const uint8_t *data, size_t size)
{
    Buffer buffer = {0};
    buffer_append(&buffer, data, size);
    return buffer;
}

/* Small puzzles for paths and answers to be tried on; NULL past the last. */
static inline const Puzzle *sample_at(size_t index)
{
    static const char *const texts[] = {
        "3 5\nS  OF\n O   \nS  O \n",
        "3 5\nS  OF\n O   \nS  O \n; rules: car\n; max-speed: 2\n",
        "3 5\nTSB..\n.#...\n.....\n",
    };
    static Puzzle puzzles[LENGTH(texts)];
    Error error;
    if (index >= LENGTH(texts))
        return NULL;
    if (!puzzles[index].game && !reader_parse(all_games, texts[index], &puzzles[index], &error))
        abort();
    return &puzzles[index];
}

/* No path that replays may beat the engine. */
static inline void assert_not_better(const Puzzle *puzzle, Answer answer, Arena *arena)
{
    Solution best;
    const bool solved = puzzle->game->solve(puzzle, (SolveOptions){0}, arena, &best);
    assert(solved && answer_compare(answer, best.answer) >= 0);
}

#endif
