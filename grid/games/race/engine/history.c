#include "grid/games/race/engine/history.h"

/* Each layer that is skipped multiplies the guesses by up to nine. */
static bool may_skip(const History *history, const LayerSearch *search, Thinning thinning)
{
    size_t size = search->layer.count;
    for (size_t step = history->last_kept + 1; step < search->steps; step++)
        size /= PREDECESSORS;
    const bool small = history->bundles_kept < thinning.small_history;
    return search->steps > 1 && size >= (small ? thinning.while_small : thinning.when_large);
}

bool race_history_record(History *history, LayerSearch *search, Thinning thinning)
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
    if (may_skip(history, search, thinning))
        return true;
    history->last_kept = search->steps;
    history->bundles_kept += search->layer.count;
    return race_layer_keep(&search->layer, kept, search->arena);
}
