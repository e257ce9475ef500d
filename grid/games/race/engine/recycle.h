/* Reusing the memory of tiles that the search has left behind.
 *
 * A tile's groups record which moves were made, so that none is made twice. If they are forgotten,
 * a racer who does come back makes some again, in later layers. That does no harm: each move is
 * still in the layer of the first step that can make it, and no best path makes one later than
 * that. A tile is forgotten only once, so the search still ends, with at most twice the work. */
#ifndef GRID_GAMES_RACE_ENGINE_RECYCLE_H
#define GRID_GAMES_RACE_ENGINE_RECYCLE_H

#include "grid/games/race/engine/search.h"

/* Frees the groups of the tiles in which no racer has landed for `idle_steps` steps, at least 1. */
void race_recycle_idle_tiles(LayerSearch *search, size_t idle_steps);

#endif
