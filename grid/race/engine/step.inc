/* One step of the search. It is compiled once for each instruction set, by a file that first
 * defines Wide (a Bits held in registers) and the wide_ functions. */

/* Inlined into one another, the loops below run out of registers. */
#ifdef __GNUC__
#define APART __attribute__((noinline))
#else
#define APART
#endif

#include "grid/race/engine/legal.inc"
#include "grid/race/engine/land.inc"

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
APART static bool leave(Search *search, uint32_t tile, int row_speed, Span col_speeds, Group **groups)
{
    const Velocity top = search->track->top;
    const ptrdiff_t stride = arrivals_stride(search->track);
    const Bits *arrival = search->arrivals + row_speed * stride + col_speeds.low;
    const size_t first_place = place_in_group(row_speed, top.row) * GROUP_SIDE;
    const Layer next = search->next;
    size_t count = next.count;
    Key key = key_of(tile, (Velocity){row_speed, col_speeds.low});
    Wide finishing = wide_none();
    Wide same = three_arrivals(arrival, stride);
    Wide slower = wide_or(three_arrivals(arrival - 1, stride), same);
    const size_t last = (size_t)(col_speeds.high + top.col);
    for (size_t col = (size_t)(col_speeds.low + top.col); col <= last; col++) {
        Group *group = groups[col / GROUP_SIDE];
        if (!group && !(group = groups[col / GROUP_SIDE] = new_group(search, key)))
            return false;
        const size_t place = first_place + col % GROUP_SIDE;
        const Wide faster = three_arrivals(++arrival, stride);
        const Wide open = wide_load(&group->open[place]);
        const Wide made = wide_and(open, wide_or(slower, faster));
        finishing = wide_or(finishing, wide_and(made, wide_load(&group->finishing[place])));
        wide_store(&group->open[place], wide_xor(open, made));

        /* An empty bundle is overwritten: that is cheaper than a branch that cannot be foreseen. */
        wide_store(&next.squares[count], made);
        next.keys[count] = key++;
        count += wide_any(made);
        slower = wide_or(same, faster);
        same = faster;
    }
    if (wide_any(finishing))
        search->finishers = span_hull(search->finishers, (Span){(int)next.count, (int)count - 1});
    search->next.count = count;
    return true;
}

/* The velocities worth trying from the tile. */
static Box departures(const Search *search, uint32_t tile, Span arrived)
{
    const Velocity top = search->track->top;
    const Box box = {span_common(span_widened(arrived, 1), (Span){-top.row, top.row}),
                     {-top.col, top.col}};
    if (!search->bound)
        return box;
    return bound_narrow(search->bound, track_corner(search->track, tile), search->limit - search->steps, box);
}

static bool step_tile(Search *search, uint32_t tile)
{
    const Span arrived = land(search, tile);
    const Box box = departures(search, tile, arrived);
    const size_t most = span_size(box.rows) * span_size(box.cols);
    if (!layer_reserve(&search->next, most, search->arena))
        return false;
    for (int row_speed = box.rows.low; row_speed <= box.rows.high; row_speed++) {
        const Span *around = &search->col_speeds[row_speed];
        const Span near = span_hull(around[0], span_hull(around[-1], around[1]));
        const Span col_speeds = span_common(span_widened(near, 1), box.cols);
        if (span_is_empty(col_speeds))
            continue;
        Group **groups = groups_for(search, &search->tiles[tile], row_speed);
        if (!groups || !leave(search, tile, row_speed, col_speeds, groups))
            return false;
    }
    for (int row_speed = arrived.low; row_speed <= arrived.high; row_speed++)
        clear_arrivals(search, row_speed);
    return true;
}

/* Piece 0 is not used. */
static bool reserve_pieces(Search *search)
{
    if (search->piece_room <= 4 * search->layer.count) {
        search->piece_room = 4 * search->layer.room + 1;
        search->pieces = arena_alloc(search->arena, search->piece_room, sizeof(Piece));
    }
    return search->pieces != NULL;
}

/* Taking the tiles in order keeps the next layer's keys ascending. */
static bool step(Search *search)
{
    if (!reserve_pieces(search))
        return false;
    route(search);
    search->finishers = SPAN_EMPTY;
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
