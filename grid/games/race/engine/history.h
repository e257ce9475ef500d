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
    size_t last_kept, bundles_kept;
} History;

/* A layer is dropped if it has so many bundles, at least 1, for each chain of guesses that this
 * adds. Time counts for more while the history is small, and memory after that. */
typedef struct {
    size_t small_history; /* in bundles */
    size_t while_small, when_large;
} Thinning;

/* Called for each step in turn. Keeps the layer, or drops it if guessing is cheaper. */
bool race_history_record(History *history, LayerSearch *search, Thinning thinning);

/* Asks of many moves whether they are in a layer. It is quickest if neighbours share a bundle. */
typedef struct {
    const Track *track;
    const Layer *layer;
    /* The bundle last asked for in an even and in an odd column of tiles. No move has key 0. */
    Key keys[2];
    const Bits *squares[2]; /* NULL if the layer has no such bundle */
} LayerReader;

/* Whether the move is in the layer; if that was not kept, whether it is legal and does not finish.
 */
static inline bool layer_reader_has(LayerReader *reader, TrackMove move)
{
    const Puzzle *puzzle = reader->track->puzzle;
    const Layer *layer = reader->layer;
    if (!layer->count)
        return race_symbol(&puzzle->grid, move.from) != RACE_OFF_ROAD &&
               race_move(&puzzle->grid, puzzle->rules, move.from, move.velocity).outcome ==
                   MOVE_LANDS;
    if (!grid_contains(&puzzle->grid, move.from))
        return false;
    const Key key = key_of(track_tile_of(reader->track, move.from), move.velocity);
    const unsigned row = (unsigned)move.from.row, col = (unsigned)move.from.col;
    const size_t side = col / TILE_SIDE % 2;
    if (key != reader->keys[side]) {
        const size_t bundle = layer_find(layer, key);
        reader->keys[side] = key;
        reader->squares[side] = layer->keys[bundle] == key ? &layer->squares[bundle] : NULL;
    }
    const Bits *squares = reader->squares[side];
    return squares && squares->rows[row % TILE_SIDE] >> col % TILE_SIDE & 1;
}

#endif
