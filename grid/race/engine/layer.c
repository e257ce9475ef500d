#include "grid/race/engine/layer.h"

#include <string.h>

/* A Piece numbers four parts of each bundle in 32 bits. */
enum { LEAST_ROOM = 256, MOST_ROOM = 1 << 29 };

bool layer_grow(Layer *layer, size_t more, Arena *arena)
{
    const size_t room = MAX(2 * layer->count + more, LEAST_ROOM);
    if (room > MOST_ROOM)
        return false;
    Key *keys = arena_grow(arena, layer->keys, layer->count, room, sizeof *keys);
    Bits *padded = arena_alloc(arena, room + 2, sizeof *padded);
    if (!keys || !padded)
        return false;
    if (layer->count)
        memcpy(padded + 1, layer->squares, layer->count * sizeof *padded);
    *layer = (Layer){keys, padded + 1, layer->count, room};
    return true;
}

bool layer_copy(Layer *copy, const Layer *layer, Arena *arena)
{
    const size_t count = layer->count;
    copy->keys = arena_grow(arena, layer->keys, count, count, sizeof(Key));
    copy->squares = arena_grow(arena, layer->squares, count, count, sizeof(Bits));
    copy->count = copy->room = count;
    return copy->keys && copy->squares;
}

bool bits_take(Bits *squares, Square corner, Square *square)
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
