#include "grid/games/race/engine/history.h"

/* Each layer that is skipped multiplies the guesses by up to nine. */
static bool may_skip(const History *history, const LayerSearch *search, size_t skip_size)
{
    size_t size = search->layer.count;
    for (size_t step = history->last_kept + 1; step < search->steps; step++)
        size /= PREDECESSORS;
    return search->steps > 1 && size >= skip_size;
}

bool race_history_record(History *history, LayerSearch *search, size_t skip_size)
{
    if (search->steps >= history->capacity) {
        const size_t capacity = MAX(2 * history->capacity, 64);
        history->layers =
            arena_grow(search->arena, history->layers, history->capacity, capacity, sizeof(Layer));
        history->capacity = capacity;
        if (!history->layers)
            return false;
    }
    Layer *kept = &history->layers[search->steps];
    *kept = (Layer){0};
    if (may_skip(history, search, skip_size))
        return true;
    history->last_kept = search->steps;
    return race_layer_keep(&search->layer, kept, search->arena);
}

static uint32_t legal_before(const Puzzle *puzzle, TrackMove move)
{
    uint32_t found = 0;
    for (int which = 0; which < PREDECESSORS; which++) {
        const TrackMove before = move_before(move, which);
        if (race_symbol(&puzzle->grid, before.from) != RACE_OFF_ROAD &&
            race_move(&puzzle->grid, puzzle->rules, before.from, before.velocity).outcome ==
                MOVE_LANDS)
            found |= UINT32_C(1) << which;
    }
    return found;
}

/* The keys mostly count down in threes, so that one search serves three moves. */
static uint32_t made_before(const Layer *layer, const Track *track, TrackMove move)
{
    const Grid grid = track->puzzle->grid;
    uint32_t found = 0;
    Key last = 0;
    size_t at = 0;
#pragma GCC unroll 9
    for (int which = 0; which < PREDECESSORS; which++) {
        const TrackMove before = move_before(move, which);
        if (!grid_contains(&grid, before.from))
            continue;
        const Key key = key_of(track_tile_of(track, before.from), before.velocity);
        if (key + 1 == last)
            at -= (at > 0) & (layer->keys[at] > key);
        else
            at = layer_find(layer, key);
        last = key;
        const uint32_t row = layer->squares[at].rows[before.from.row % TILE_SIDE];
        found |= ((layer->keys[at] == key) & row >> before.from.col % TILE_SIDE) << which;
    }
    return found;
}

uint32_t race_history_moves_before(const History *history, const Track *track, size_t step,
                                   TrackMove move)
{
    const Layer *layer = &history->layers[step];
    return layer->count ? made_before(layer, track, move) : legal_before(track->puzzle, move);
}
