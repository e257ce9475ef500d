/* The checks of a recipe that need no search. */
#ifndef GRID_GENERATE_RECIPE_H
#define GRID_GENERATE_RECIPE_H

#include "grid/generate/generator.h"

const Style *style_named(const Game *game, const char *name);

/* Refuses what contradicts itself, or can be seen to be out of reach without a try. */
bool recipe_check(const Recipe *recipe, Error *error);

#endif
