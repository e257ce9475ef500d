/* How much of a range of difficulties a style can be counted on to meet. */
#ifndef GRID_GENERATE_DIFFICULTY_RANGE_H
#define GRID_GENERATE_DIFFICULTY_RANGE_H

#include "grid/generate/generator.h"

/* The recipe is checked, and its seed, number and name play no part. ERROR_UNMET if none can be. */
bool difficulty_range_find(const Recipe *recipe, Arena *arena, Range *reach, Error *error);

/* Likewise, for a recipe whose difficulty is not to be spread. */
bool difficulty_is_in_reach(const Recipe *recipe, Arena *arena, Error *error);

#endif
