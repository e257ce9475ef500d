/* How many states the plain search would hold. */
#ifndef GRID_GAMES_BOXES_STATE_COUNT_H
#define GRID_GAMES_BOXES_STATE_COUNT_H

#include "grid/games/boxes/boxes.h"

/* Game.count_states. It counts those with fewer pushes than the answer has, or none if the maze
 * is too small to pass the limit. */
uint64_t boxes_count_states(const Puzzle *puzzle, uint64_t limit, Arena *arena);

#endif
