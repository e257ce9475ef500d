/* One step of the search over tiles, as a part of the kernels. */
#include "grid/games/race/engine/land.inc"
#include "grid/games/race/engine/legal.inc"

/* The tile's groups for one row speed. NULL if the arena ran out. */
static inline Group **groups_for(LayerSearch *search, Tile *tile, int row_speed)
{
    const Velocity top = search->track->top;
    if (!tile->groups) {
        tile->groups =
            arena_zeroed(search->arena, group_index(top.row, top.row) + 1, sizeof(Group **));
        if (!tile->groups)
            return NULL;
        tile->next_recyclable = search->recyclable;
        search->recyclable = tile;
    }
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
HOT_LOOP static bool leave(LayerSearch *search, uint32_t tile, int row_speed, Span col_speeds,
                           Group **groups)
{
    const Velocity top = search->track->top;
    const ptrdiff_t stride = search->arrivals.stride;
    const Bits *arrival = arrivals_at(search->arrivals, (Velocity){row_speed, col_speeds.low});
    const size_t first_place = place_in_group(row_speed, top.row) * GROUP_SIDE;
    const Layer next = search->next;
    size_t count = next.count;
    Key key = key_of(tile, (Velocity){row_speed, col_speeds.low});
    Wide same = three_arrivals(arrival, stride);
    Wide slower_or_same = wide_or(three_arrivals(arrival - 1, stride), same);
    Part finishing = {0};
    for (int speed = col_speeds.low; speed <= col_speeds.high; speed++) {
        Group **slot = &groups[group_index(speed, top.col)];
        Group *group = *slot ? *slot : (*slot = new_group(search, key));
        if (!group)
            return false;
        const size_t place = first_place + place_in_group(speed, top.col);
        const Wide faster = three_arrivals(++arrival, stride);
        const Wide open = wide_load(&group->open[place]);
        const Wide made = wide_and(open, wide_or(slower_or_same, faster));
        slower_or_same = wide_or(same, faster);
        same = faster;
        wide_store(&group->open[place], wide_xor(open, made));

        /* An empty bundle is overwritten: that is cheaper than an unpredictable branch. */
        wide_store(&next.squares[count], made);
        next.keys[count] = key++;
        count += wide_any(made);
        if (group->finishing)
            finishing |= wide_folded(wide_and(made, wide_load(&group->finishing[place])));
    }
    if (parts_meet(finishing, finishing))
        search->finishers = span_hull(search->finishers, (Span){(int)next.count, (int)count - 1});
    search->next.count = count;
    return true;
}

/* The velocities worth trying from the tile. */
static SpanBox departures(const LayerSearch *search, uint32_t tile, Span arrived)
{
    const Velocity top = search->track->top;
    const SpanBox box = {span_common(span_widened(arrived, 1), (Span){-top.row, top.row}),
                         {-top.col, top.col}};
    if (!search->bound)
        return box;
    return race_bound_narrow(search->bound, track_corner(search->track, tile),
                             search->limit - search->steps, box);
}

/* Makes all the new moves from a tile, once racers with these row speeds have landed in it. */
static bool leave_tile(LayerSearch *search, uint32_t tile, Span arrived)
{
    const SpanBox box = departures(search, tile, arrived);
    for (int row_speed = box.rows.low; row_speed <= box.rows.high; row_speed++) {
        const Span *around = &search->arrivals.col_speeds[row_speed];
        const Span near = span_hull(around[0], span_hull(around[-1], around[1]));
        const Span col_speeds = span_common(span_widened(near, 1), box.cols);
        if (span_is_empty(col_speeds))
            continue;
        Group **groups = groups_for(search, &search->tiles[tile], row_speed);
        if (!groups || !layer_reserve(&search->next, span_size(col_speeds), search->arena) ||
            !leave(search, tile, row_speed, col_speeds, groups))
            return false;
    }
    search->tiles[tile].last_step = search->steps + 1;
    clear_arrivals(search->arrivals, arrived);
    return true;
}

/* Taking the tiles in order keeps the next layer's keys ascending. */
static bool leave_all_tiles(LayerSearch *search)
{
    if (track_tile_count(search->track) == 1)
        return leave_tile(search, 0, land_whole(search));
    if (!reserve_pieces(search))
        return false;
    route(search);
    for (int word = search->busy_words.low; word <= search->busy_words.high; word++)
        for (uint32_t *busy = &search->busy[word]; *busy; *busy &= *busy - 1) {
            const uint32_t tile = (uint32_t)(word * 32 + lowest_bit(*busy));
            if (!leave_tile(search, tile, land(search, tile)))
                return false;
        }
    return true;
}

static bool step(LayerSearch *search)
{
    search->finishers = SPAN_EMPTY;
    race_layer_clear(&search->next);
    if (!leave_all_tiles(search))
        return false;
    const Layer spent = search->layer;
    search->layer = search->next;
    search->next = spent;
    search->steps++;
    return true;
}
