/* The first half of a step: the layer's moves land. Part of step.inc. */
#include "grid/games/race/engine/wide.inc"

/* Speeds are biased by a whole number of tiles, so that / and % split them without a sign. */
static inline int rows_within_tile(Key key)
{
    return (int)(key_biased_row(key) % TILE_SIDE);
}

static inline int cols_within_tile(Key key)
{
    return (int)(key_biased_col(key) % TILE_SIDE);
}

static void mark_busy(LayerSearch *search, uint32_t tile)
{
    const int word = (int)(tile / 32);
    search->busy[word] |= UINT32_C(1) << tile % 32;
    search->busy_words = span_hull(search->busy_words, (Span){word, word});
}

/* Piece 0 is not used. */
static bool reserve_pieces(LayerSearch *search)
{
    if (search->piece_capacity <= 4 * search->layer.count) {
        search->piece_capacity = 8 * search->layer.count + 1024;
        search->pieces = arena_alloc(search->arena, search->piece_capacity, sizeof(BundlePiece));
    }
    return search->pieces != NULL;
}

/* A bundle lands in up to four tiles. Lists each piece that is not empty with its tile. */
HOT_LOOP static void route(LayerSearch *search)
{
    const Layer layer = search->layer;
    Tile *tiles = search->tiles;
    BundlePiece *pieces = search->pieces;
    const uint32_t tile_cols = (uint32_t)search->track->tile_cols;
    const uint32_t bias = SPEED_BIAS / TILE_SIDE * tile_cols + SPEED_BIAS / TILE_SIDE;
    const uint32_t neighbours[4] = {0 - bias, 1 - bias, tile_cols - bias, tile_cols + 1 - bias};
    uint32_t count = 0;
    search->busy_words = SPAN_EMPTY;
    for (size_t i = 0; i < layer.count; i++) {
        const Key key = layer.keys[i];
        const uint32_t base = key_tile(key) + key_biased_row(key) / TILE_SIDE * tile_cols +
                              key_biased_col(key) / TILE_SIDE;
        uint32_t quarters = wide_quarters(wide_load(&layer.squares[i]), rows_within_tile(key),
                                          cols_within_tile(key));
        for (; quarters; quarters &= quarters - 1) {
            const uint32_t quarter = (uint32_t)lowest_bit(quarters);
            const uint32_t tile = base + neighbours[quarter];
            const uint32_t next = tiles[tile].first_piece;
            tiles[tile].first_piece = ++count;
            pieces[count] = (BundlePiece){(uint32_t)i * 4 + quarter, next};
            if (!next)
                mark_busy(search, tile);
        }
    }
}

/* Lands a tile's pieces in `arrivals`, and returns the span of their row speeds. */
HOT_LOOP static Span land(const LayerSearch *search, uint32_t tile)
{
    const Layer layer = search->layer;
    const BundlePiece *pieces = search->pieces;
    const Arrivals arrivals = search->arrivals;
    Span row_speeds = SPAN_EMPTY;
    for (uint32_t i = search->tiles[tile].first_piece; i; i = pieces[i].next) {
        const uint32_t source = pieces[i].source;
        const Key key = layer.keys[source / 4];
        const int down = rows_within_tile(key) - (int)(source >> 1 & 1) * TILE_SIDE;
        const int right = cols_within_tile(key) - (int)(source & 1) * TILE_SIDE;
        const Velocity velocity = key_velocity(key);
        Bits *arrival = arrivals_at(arrivals, velocity);
        wide_store(arrival, wide_or(wide_load(arrival),
                                    wide_shifted(&layer.squares[source / 4], down, right)));
        span_include(&arrivals.col_speeds[velocity.row], velocity.col);
        span_include(&row_speeds, velocity.row);
    }
    search->tiles[tile].first_piece = 0;
    return row_speeds;
}

/* On a track of one tile there is nothing to route: each bundle lands whole, and alone. */
HOT_LOOP static Span land_whole(const LayerSearch *search)
{
    const Layer layer = search->layer;
    const Arrivals arrivals = search->arrivals;
    for (size_t i = 0; i < layer.count; i++) {
        const Velocity velocity = key_velocity(layer.keys[i]);
        wide_store(arrivals_at(arrivals, velocity),
                   wide_shifted(&layer.squares[i], velocity.row, velocity.col));
        Span *col_speeds = &arrivals.col_speeds[velocity.row];
        *col_speeds = (Span){MIN(col_speeds->low, velocity.col), velocity.col};
    }
    return (Span){key_velocity(layer.keys[0]).row, key_velocity(layer.keys[layer.count - 1]).row};
}

static inline void clear_arrivals(Arrivals arrivals, Span row_speeds)
{
    for (int row = row_speeds.low; row <= row_speeds.high; row++) {
        const Span col_speeds = arrivals.col_speeds[row];
        for (int col = col_speeds.low; col <= col_speeds.high; col++)
            wide_store(arrivals_at(arrivals, (Velocity){row, col}), wide_none());
        arrivals.col_speeds[row] = SPAN_EMPTY;
    }
}
