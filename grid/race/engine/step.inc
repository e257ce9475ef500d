/* One step of the search. It is compiled once for each instruction set, by a file that first
 * defines Wide (a Bits held in registers) and the wide_ functions. */

#include "grid/race/engine/legal.inc"

static inline void add_piece(Search *search, uint32_t tile, uint32_t index, Piece piece)
{
    piece.next = search->tiles[tile].first_piece;
    search->pieces[index] = piece;
    search->tiles[tile].first_piece = index;
    if (!piece.next) {
        const int word = (int)(tile / 32);
        search->busy[word] |= UINT32_C(1) << tile % 32;
        search->busy_words = span_hull(search->busy_words, (Span){word, word});
    }
}

/* A bundle lands in up to four tiles. Lists each piece that is not empty with its tile. */
static bool route(Search *search)
{
    const Layer layer = search->layer;
    if (search->piece_room <= 4 * layer.count) {
        search->piece_room = 4 * layer.room + 1;
        search->pieces = arena_alloc(search->arena, search->piece_room, sizeof(Piece));
        if (!search->pieces)
            return false;
    }
    search->busy_words = SPAN_EMPTY;
    const int tile_cols = search->track->tile_cols;
    uint32_t count = 0;
    for (uint32_t i = 0; i < layer.count; i++) {
        const Velocity velocity = key_velocity(layer.keys[i]);
        const int down = (int)((unsigned)velocity.row % TILE_ROWS);
        const int right = (int)((unsigned)velocity.col % TILE_COLS);
        const int first_tile = (int)key_tile(layer.keys[i]) +
                               (velocity.row - down) / TILE_ROWS * tile_cols +
                               (velocity.col - right) / TILE_COLS;
        uint32_t quarters = wide_quarters(wide_load(&layer.squares[i]), down, right);
        for (; quarters; quarters &= quarters - 1) {
            const int below = lowest_bit(quarters) >> 1, beside = lowest_bit(quarters) & 1;
            add_piece(search, (uint32_t)(first_tile + below * tile_cols + beside), ++count,
                      (Piece){.bundle = i,
                              .row_speed = (int8_t)velocity.row,
                              .col_speed = (int8_t)velocity.col,
                              .down = (int8_t)(down - below * TILE_ROWS),
                              .right = (int8_t)(right - beside * TILE_COLS)});
        }
    }
    return true;
}

/* Lands a tile's pieces in `arrivals`, and returns the box round their velocities. */
static Box land(const Search *search, uint32_t tile)
{
    const Piece *pieces = search->pieces;
    const Bits *bundles = search->layer.squares;
    Bits *arrivals = search->arrivals;
    Span *col_speeds = search->col_speeds;
    const ptrdiff_t stride = arrivals_stride(search->track);
    Box box = {SPAN_EMPTY, SPAN_EMPTY};
    Wide all = wide_none();
    for (uint32_t i = search->tiles[tile].first_piece; i; i = pieces[i].next) {
        const Piece piece = pieces[i];
        const Wide landed = wide_shifted(&bundles[piece.bundle], piece.down, piece.right);
        Bits *arrival = &arrivals[piece.row_speed * stride + piece.col_speed];
        wide_store(arrival, wide_or(wide_load(arrival), landed));
        all = wide_or(all, landed);

        const Span col_speed = {piece.col_speed, piece.col_speed};
        col_speeds[piece.row_speed] = span_hull(col_speeds[piece.row_speed], col_speed);
        box.rows = span_hull(box.rows, (Span){piece.row_speed, piece.row_speed});
    }
    for (int row_speed = box.rows.low; row_speed <= box.rows.high; row_speed++)
        box.cols = span_hull(box.cols, col_speeds[row_speed]);
    if (search->landed)
        wide_store(&search->landed[tile], wide_or(wide_load(&search->landed[tile]), all));
    return box;
}

static void clear_arrivals(const Search *search, uint32_t tile)
{
    const Piece *pieces = search->pieces;
    Bits *arrivals = search->arrivals;
    Span *col_speeds = search->col_speeds;
    const ptrdiff_t stride = arrivals_stride(search->track);
    for (uint32_t i = search->tiles[tile].first_piece; i; i = pieces[i].next) {
        const Piece piece = pieces[i];
        wide_store(&arrivals[piece.row_speed * stride + piece.col_speed], wide_none());
        col_speeds[piece.row_speed] = SPAN_EMPTY;
    }
    search->tiles[tile].first_piece = 0;
}

/* The tile's groups for one row speed. NULL if the arena ran out. */
static inline Group **groups_for(const Search *search, Tile *tile, int row_speed)
{
    const Velocity top = search->track->top;
    if (!tile->groups)
        tile->groups =
            arena_zeroed(search->arena, group_index(top.row, top.row) + 1, sizeof(Group **));
    if (!tile->groups)
        return NULL;
    Group ***groups = &tile->groups[group_index(row_speed, top.row)];
    if (!*groups)
        *groups = arena_zeroed(search->arena, group_index(top.col, top.col) + 1, sizeof(Group *));
    return *groups;
}

/* The arrivals with this velocity, or with a row speed that differs by 1. */
static inline Wide three_arrivals(const Bits *arrival, ptrdiff_t stride)
{
    return wide_or(wide_load(arrival),
                   wide_or(wide_load(arrival - stride), wide_load(arrival + stride)));
}

/* Makes a tile's new moves with one row speed. A racer can leave with a velocity if he arrived
 * with one of the nine around it; sliding along the column speeds reuses six of those. */
static inline bool leave(Search *search, uint32_t tile, Square corner, int row_speed,
                         Span col_speeds)
{
    const Track *track = search->track;
    Layer *next = &search->next;
    const size_t most = (size_t)(col_speeds.high - col_speeds.low) + 1;
    Group **groups = groups_for(search, &search->tiles[tile], row_speed);
    if (!groups || (most > next->room - next->count && !layer_reserve(next, most, search->arena)))
        return false;

    const int top_col = track->top.col;
    const ptrdiff_t stride = arrivals_stride(track);
    const Bits *arrivals = search->arrivals + row_speed * stride;
    const size_t first_place = place_in_group(row_speed, track->top.row) * GROUP_SIDE;
    const Key first_key = key_of(tile, (Velocity){row_speed, 0});
    Key *keys = next->keys;
    Bits *squares = next->squares;
    size_t count = next->count;
    Wide finishing = wide_none();
    Wide slower = three_arrivals(&arrivals[col_speeds.low - 1], stride);
    Wide same = three_arrivals(&arrivals[col_speeds.low], stride);
    for (int col_speed = col_speeds.low; col_speed <= col_speeds.high; col_speed++) {
        Group **slot = &groups[group_index(col_speed, top_col)];
        if (!*slot)
            *slot = new_group(track, corner, (Velocity){row_speed, col_speed}, search->arena);
        Group *group = *slot;
        if (!group)
            return false;
        const size_t place = first_place + place_in_group(col_speed, top_col);
        const Wide faster = three_arrivals(&arrivals[col_speed + 1], stride);
        const Wide open = wide_load(&group->open[place]);
        const Wide made = wide_and(open, wide_or(wide_or(slower, same), faster));
        finishing = wide_or(finishing, wide_and(made, wide_load(&group->finishing[place])));
        wide_store(&group->open[place], wide_xor(open, made));

        /* An empty bundle is overwritten: that is cheaper than a branch that cannot be foreseen. */
        wide_store(&squares[count], made);
        keys[count] = first_key + (Key)col_speed;
        count += wide_any(made);
        slower = same;
        same = faster;
    }
    next->count = count;
    search->finishes |= wide_any(finishing);
    return true;
}

/* The velocities worth trying after arrivals with these. */
static Box departures(const Search *search, Square corner, Box arrived)
{
    const Velocity top = search->track->top;
    const Box box = {span_common(span_widened(arrived.rows, 1), (Span){-top.row, top.row}),
                     span_common(span_widened(arrived.cols, 1), (Span){-top.col, top.col})};
    if (!search->bound)
        return box;
    return bound_narrow(search->bound, corner, search->limit - search->steps, box);
}

static bool step_tile(Search *search, uint32_t tile)
{
    const Square corner = track_corner(search->track, tile);
    const Box box = departures(search, corner, land(search, tile));
    for (int row_speed = box.rows.low; row_speed <= box.rows.high; row_speed++) {
        const Span *arrived = &search->col_speeds[row_speed];
        const Span near = span_hull(arrived[0], span_hull(arrived[-1], arrived[1]));
        const Span col_speeds = span_common(span_widened(near, 1), box.cols);
        if (!span_is_empty(col_speeds) && !leave(search, tile, corner, row_speed, col_speeds))
            return false;
    }
    clear_arrivals(search, tile);
    return true;
}

/* Taking the tiles in order keeps the next layer's keys ascending. */
static bool step(Search *search)
{
    if (!route(search))
        return false;
    search->finishes = false;
    search->next.count = 0;
    for (int word = search->busy_words.low; word <= search->busy_words.high; word++)
        for (uint32_t *busy = &search->busy[word]; *busy; *busy &= *busy - 1)
            if (!step_tile(search, (uint32_t)(word * 32 + lowest_bit(*busy))))
                return false;
    const Layer spent = search->layer;
    search->layer = search->next;
    search->next = spent;
    search->steps++;
    return true;
}
