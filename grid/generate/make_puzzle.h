/* From a recipe to its puzzle, or to the reason why there is none. */
#ifndef GRID_GENERATE_MAKE_PUZZLE_H
#define GRID_GENERATE_MAKE_PUZZLE_H

#include "grid/generate/hill_climb.h"

/* Makes the puzzle of a checked recipe, with its notes; the caller frees it. */
bool make_puzzle(const Recipe *recipe, Arena *arena, Puzzle *puzzle, Error *error);

/* Climbs, and throws the puzzle away. False if memory ran out. */
bool make_trial_puzzle(const Recipe *recipe, uint64_t effort, Arena *arena, Outcome *outcome);

#endif
