/* Tests for judging programs: see docs/suite.md. */
#ifndef GRID_GENERATE_SUITE_H
#define GRID_GENERATE_SUITE_H

#include "grid/generate/suite_recipe.h"

/* Makes test `recipe->number` of a recipe that passed suite_check, with its notes; the caller
 * frees it. Its grid is at most `recipe->size`. */
bool suite_make(const Recipe *recipe, Arena *arena, Puzzle *puzzle, Error *error);

#endif
