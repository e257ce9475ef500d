#include "grid/games/race/engine/layer.h"

#include <string.h>

/* A BundlePiece numbers four parts of each bundle in 32 bits. */
enum { MIN_CAPACITY = 1024, MAX_CAPACITY = 1 << 28 };

bool race_layer_grow(Layer *layer, size_t more, Arena *arena)
{
    const size_t capacity = MAX(2 * layer->count + more, MIN_CAPACITY);
    if (capacity > MAX_CAPACITY)
        return false;
    Key *keys = arena_grow(arena, layer->keys, layer->count, capacity, sizeof *keys);
    Bits *padded = arena_alloc(arena, capacity + 2, sizeof *padded);
    if (!keys || !padded)
        return false;
    if (layer->count)
        memcpy(padded + 1, layer->squares, layer->count * sizeof *padded);
    *layer =
        (Layer){.keys = keys, .squares = padded + 1, .count = layer->count, .capacity = capacity};
    return true;
}

/* A small layer is left where it is, to save time. A large one is copied, so that its space, which
 * is up to twice its size, can serve again. */
bool race_layer_keep(Layer *layer, Layer *kept, Arena *arena)
{
    const size_t count = layer->count;
    *kept =
        (Layer){.keys = layer->keys, .squares = layer->squares, .count = count, .capacity = count};
    layer->kept = count <= MIN_CAPACITY / 4;
    if (!layer->kept) {
        kept->keys = arena_grow(arena, layer->keys, count, count, sizeof(Key));
        kept->squares = arena_grow(arena, layer->squares, count, count, sizeof(Bits));
    }
    return kept->keys && kept->squares;
}

void race_layer_clear(Layer *layer)
{
    if (layer->kept) {
        layer->keys += layer->count;
        layer->squares += layer->count;
        layer->capacity -= layer->count;
    }
    layer->count = 0;
    layer->kept = false;
}

bool race_bits_take(Bits *squares, Square corner, Square *square)
{
    uint32_t any = 0;
    for (int row = 0; row < TILE_SIDE; row++)
        any |= squares->rows[row];
    if (!any)
        return false;
    int row = 0;
    while (!squares->rows[row])
        row++;
    *square = (Square){corner.row + row, corner.col + lowest_bit(squares->rows[row])};
    squares->rows[row] &= squares->rows[row] - 1;
    return true;
}
