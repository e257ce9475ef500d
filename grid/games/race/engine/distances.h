/* Game.distances: the step in which a racer first gets to each square. */
#ifndef GRID_GAMES_RACE_ENGINE_DISTANCES_H
#define GRID_GAMES_RACE_ENGINE_DISTANCES_H

#include "grid/games/race/engine/engine.h"

bool race_distances_tuned(const Puzzle *puzzle, Tuning tuning, Arena *arena, int32_t *distances);

#endif
