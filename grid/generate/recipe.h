/* From a recipe to its puzzle, or to the reason why there is none. */
#ifndef GRID_GENERATE_RECIPE_H
#define GRID_GENERATE_RECIPE_H

#include "grid/generate/hill_climb.h"

const Style *style_named(const Game *game, const char *name);

bool recipe_has_difficulty(const Recipe *recipe);

/* Refuses what contradicts itself, or can be seen to be out of reach without a try. */
bool recipe_check(const Recipe *recipe, Error *error);

/* Makes the puzzle of a checked recipe, with its notes; the caller frees it. */
bool recipe_make(const Recipe *recipe, Arena *arena, Puzzle *puzzle, Error *error);

/* Climbs, and throws the puzzle away. False if memory ran out. */
bool recipe_try(const Recipe *recipe, uint64_t effort, Arena *arena, Outcome *outcome);

#endif
