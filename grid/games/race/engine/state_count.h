/* How many states the plain search would hold. */
#ifndef GRID_GAMES_RACE_ENGINE_STATE_COUNT_H
#define GRID_GAMES_RACE_ENGINE_STATE_COUNT_H

#include "grid/games/race/race.h"

/* Game.count_states. The count is exact if it is within the limit, unless memory ran out. */
uint64_t race_count_states(const Puzzle *puzzle, uint64_t limit, Arena *arena);

#endif
