/* The tie rule's path, read backward out of the history of a search. */
#ifndef GRID_GAMES_RACE_ENGINE_BACKTRACK_H
#define GRID_GAMES_RACE_ENGINE_BACKTRACK_H

#include "grid/games/race/engine/history.h"

/* The search has just finished. NULL if the arena ran out. */
const char *race_backtrack_path(const History *history, const LayerSearch *search);

#endif
