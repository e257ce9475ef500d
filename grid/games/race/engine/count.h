/* The number of best paths, read backward out of the history of a search. */
#ifndef GRID_GAMES_RACE_ENGINE_COUNT_H
#define GRID_GAMES_RACE_ENGINE_COUNT_H

#include "grid/games/race/engine/history.h"

/* The search has just finished. False if the arena ran out. */
bool race_count_paths(const History *history, const LayerSearch *search, uint64_t *count);

#endif
