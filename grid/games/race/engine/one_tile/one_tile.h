/* The engine for tracks of up to 32 by 32 squares, which are most of those that are solved. */
#ifndef GRID_GAMES_RACE_ENGINE_ONE_TILE_ONE_TILE_H
#define GRID_GAMES_RACE_ENGINE_ONE_TILE_ONE_TILE_H

#include "grid/games/race/engine/kernels.h"

bool race_one_tile_fits(const Track *track);

/* Fills a blank solution, for a track that fits. False if the arena ran out. */
bool race_one_tile_solve(const Track *track, SolveOptions options, const Kernels *kernels,
                         Arena *arena, Solution *solution);

#endif
