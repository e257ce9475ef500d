/* The layers that a search has passed through, from which best paths are read backward.
 *
 * Any chain of legal moves from layer i that finishes in the answer's step is part of a best path.
 * So a walk backward needs only some of the layers: between them it tries every legal move, and
 * each layer that was kept sorts out the wrong guesses. */
#ifndef GRID_GAMES_RACE_ENGINE_HISTORY_H
#define GRID_GAMES_RACE_ENGINE_HISTORY_H

#include "grid/games/race/engine/search.h"

/* `History history = {0}` is empty. */
typedef struct {
    Layer *layers; /* by step; empty if not kept */
    size_t capacity;
    size_t last_kept;
} History;

/* Called for each step in turn. Keeps the layer, or lets it go if it is so large that guessing is
 * cheaper: `skip_size` bundles, times nine for each layer in a row that has gone before it. */
bool race_history_record(History *history, LayerSearch *search, size_t skip_size);

/* A bit for each `which` that is in the layer of `step`; if that was not kept, that is legal. */
uint32_t race_history_moves_before(const History *history, const Track *track, size_t step,
                                   TrackMove move);

#endif
