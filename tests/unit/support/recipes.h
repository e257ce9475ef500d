/* Made puzzles for tests. */
#ifndef TESTS_RECIPES_H
#define TESTS_RECIPES_H

#include "grid/generate/make_puzzle.h"
#include "grid/generate/recipe.h"

/* The recipe of an id that is written without its seed and number. */
Recipe recipe_from(const char *format, ...) PRINTF_LIKE(1);

/* Makes the first `count` puzzles, and hands each to `check` with what the plain search says. */
typedef void PuzzleCheck(const Recipe *recipe, const Puzzle *puzzle, const Solution *plain);
void recipe_for_each(Recipe recipe, int count, PuzzleCheck *check);

/* The check that a puzzle is all that its recipe asked for. */
PuzzleCheck meets_demands;

/* The plain search's answer for any puzzle. */
Answer plain_answer(const Puzzle *puzzle);

/* Fails the test with the puzzle's id, unless `good`. */
void made_expect(const Puzzle *puzzle, bool good, const char *what);

#endif
