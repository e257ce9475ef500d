#include "grid/race/engine/history.h"

/* Each layer that is skipped multiplies the guesses by up to nine. */
static bool may_skip(const History *history, const Search *search, size_t skip_size)
{
    size_t size = search->layer.count;
    for (size_t step = history->last_kept + 1; step < search->steps; step++)
        size /= PREDECESSORS;
    return search->steps > 1 && size >= skip_size;
}

bool history_record(History *history, const Search *search, size_t skip_size)
{
    if (search->steps >= history->room) {
        const size_t room = MAX(2 * history->room, 64);
        history->layers =
            arena_grow(search->arena, history->layers, history->room, room, sizeof(Layer));
        history->room = room;
        if (!history->layers)
            return false;
    }
    Layer *kept = &history->layers[search->steps];
    *kept = (Layer){0};
    if (may_skip(history, search, skip_size))
        return true;
    history->last_kept = search->steps;
    return layer_copy(kept, &search->layer, search->arena);
}

bool history_admits(const History *history, const Track *track, size_t step, Move move)
{
    const Puzzle *puzzle = track->puzzle;
    const Layer *layer = &history->layers[step];
    if (race_symbol(&puzzle->grid, move.from) == RACE_OFF_ROAD)
        return false;
    if (layer->count)
        return layer_holds(layer, track, move);
    return race_move(&puzzle->grid, puzzle->rules, move.from, move.velocity).outcome == MOVE_LANDS;
}
