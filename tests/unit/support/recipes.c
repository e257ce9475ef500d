#include "tests/unit/support/recipes.h"

#include <stdio.h>

#include "grid/make/id.h"
#include "tests/unit/support/test.h"

Recipe recipe_from(const char *format, ...)
{
    char front[200], id[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(front, sizeof front, format, arguments);
    va_end(arguments);
    snprintf(id, sizeof id, "%s.seed-2024.n-1", front);
    Recipe recipe;
    Error error;
    if (!id_parse(id, &recipe, &error))
        fail_msg("%s", error.message);
    return recipe;
}

static Solution solve_plainly(const Puzzle *puzzle, Wants wants, Arena *arena)
{
    Solution solution;
    assert_int_equal(puzzle->game->solve_plainly(puzzle, wants, UINT64_MAX, arena, &solution),
                     PLAIN_SOLVED);
    return solution;
}

void recipe_for_each(Recipe recipe, int count, PuzzleCheck *check)
{
    Arena arena = {0};
    const ArenaMark empty = arena_mark(&arena);
    for (recipe.number = 1; recipe.number <= (uint64_t)count; recipe.number++) {
        Puzzle puzzle;
        Error error;
        if (!recipe_make(&recipe, &arena, &puzzle, &error))
            fail_msg("%s", error.message);
        const Solution plain = solve_plainly(&puzzle, (Wants){.path = true, .count = true}, &arena);
        check(&recipe, &puzzle, &plain);
        puzzle_free(&puzzle);
        arena_release(&arena, empty);
    }
    arena_free(&arena);
}

Answer plain_answer(const Puzzle *puzzle)
{
    Arena arena = {0};
    const Answer answer = solve_plainly(puzzle, (Wants){0}, &arena).answer;
    arena_free(&arena);
    return answer;
}

void made_expect(const Puzzle *puzzle, bool good, const char *what)
{
    if (!good)
        fail_msg("%s: expected %s", notes_get(&puzzle->notes, "id"), what);
}
