/* Best paths, read backward out of the history of a search that has just finished. */
#ifndef GRID_GAMES_RACE_ENGINE_BACKTRACK_H
#define GRID_GAMES_RACE_ENGINE_BACKTRACK_H

#include "grid/games/race/engine/history.h"

/* The tie rule's path, and the number of best paths, of a search that has just finished. The path
 * is NULL, and the counting false, if the arena ran out. */
const char *race_backtrack_path(const History *history, const LayerSearch *search);
bool race_count_paths(const History *history, const LayerSearch *search, uint64_t *count);

#endif
