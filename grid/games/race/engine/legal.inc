/* From which squares of a tile a move is legal. Part of step.inc. */
#include "grid/games/race/engine/wide.inc"

/* A plane's bits in the tile-sized window with this top left corner. */
static inline Wide window(const Track *track, const uint32_t *plane, Square corner)
{
    const uint32_t *left = plane + track_word(track, corner);
    return wide_straddle(left, left + track->strip_height, (int)((unsigned)corner.col % TILE_SIDE));
}

/* The next move lands within 1 of twice this one, so that square must be on the verge. */
HOT_LOOP static void find_jumps(const Track *restrict track, Square corner, Velocity min,
                                Bits *legal, Bits *finishing)
{
    for (int col = 0; col < GROUP_SIDE; col++)
        for (int row = 0; row < GROUP_SIDE; row++) {
            const Velocity velocity = {min.row + row, min.col + col};
            const Square landing = race_moved(corner, velocity);
            Wide useful = window(track, track->road, landing);
            if (track->verge)
                useful =
                    wide_and(useful, window(track, track->verge, race_moved(landing, velocity)));
            if (finishing) {
                const Wide finished = window(track, track->finishes.plane, landing);
                wide_store(&finishing[row * GROUP_SIDE + col], finished);
                useful = wide_or(useful, finished);
            }
            wide_store(&legal[row * GROUP_SIDE + col], useful);
        }
}

/* Copies the plane's windows at all the offsets in a box, so that each is one load: the window at
 * row,col is at view[col * view_height + row]. Returns that `view`, which points into `buffer`. */
static inline const uint32_t *open_view(const Track *track, const uint32_t *plane, Square corner,
                                        SpanBox offsets, uint32_t *buffer)
{
    const ptrdiff_t height = view_height(track);
    uint32_t *view = buffer - offsets.cols.low * height - offsets.rows.low;
    for (int col = offsets.cols.low; col <= offsets.cols.high; col++)
        for (int next = offsets.rows.low; next < offsets.rows.high + TILE_SIDE; next += TILE_SIDE) {
            const int row = MIN(next, offsets.rows.high);
            wide_store(view + col * height + row,
                       window(track, plane, race_moved(corner, (Velocity){row, col})));
        }
    return view;
}

static inline Wide look(const uint32_t *view, ptrdiff_t height, Square offset)
{
    return wide_load(view + offset.col * height + offset.row);
}

/* A velocity's line has the same shape from every square, so following it with a window drives
 * all the tile's cars at once. `finishes` and `finishing` are NULL if no F is near. */
static inline void drive(const uint32_t *road, const uint32_t *finishes, ptrdiff_t height,
                         Velocity velocity, Bits *legal, Bits *finishing)
{
    Wide driving = wide_load(road), finished = wide_none();
    RaceLine line = race_line((Square){0, 0}, velocity);
    while (wide_any(driving) && race_line_advance(&line)) {
        driving = wide_and(driving, look(road, height, line.at));
        if (line.by_corner)
            driving = wide_and(driving, wide_or(look(road, height, line.touched[0]),
                                                look(road, height, line.touched[1])));
        if (finishing)
            finished = wide_or(finished, wide_and(driving, look(finishes, height, line.at)));
    }
    wide_store(legal, wide_or(driving, finished));
    if (finishing)
        wide_store(finishing, finished);
}

/* The offsets from their squares that the lines of a group's moves pass through. */
static inline SpanBox swept_by(Velocity min)
{
    return (SpanBox){{MIN(min.row, 0), MAX(min.row + GROUP_SIDE - 1, 0)},
                     {MIN(min.col, 0), MAX(min.col + GROUP_SIDE - 1, 0)}};
}

HOT_LOOP static void find_drives(const LayerSearch *search, Square corner, Velocity min,
                                 Bits *legal, Bits *finishing)
{
    const Track *track = search->track;
    const SpanBox swept = swept_by(min);
    const uint32_t *road = open_view(track, track->road, corner, swept, search->views);
    const uint32_t *finishes = finishing ? open_view(track, track->finishes.plane, corner, swept,
                                                     search->views + view_size(track))
                                         : NULL;
    for (int i = 0; i < GROUP_SIZE; i++)
        drive(road, finishes, view_height(track),
              (Velocity){min.row + i / GROUP_SIDE, min.col + i % GROUP_SIDE}, &legal[i],
              finishing ? &finishing[i] : NULL);
}

/* Whether any of a group's moves from the tile might get to an F. */
static inline bool is_near_finish(const Track *track, Square corner, Velocity min)
{
    const SpanBox swept = swept_by(min);
    const Span rows = {corner.row + swept.rows.low, corner.row + TILE_SIDE - 1 + swept.rows.high};
    const Span cols = {corner.col + swept.cols.low, corner.col + TILE_SIDE - 1 + swept.cols.high};
    for (size_t i = 0; i < REGIONS; i++) {
        const SpanBox *finish = &track->finishes.regions[i];
        if (spans_meet(finish->rows, rows) && spans_meet(finish->cols, cols))
            return true;
    }
    return false;
}

/* The group that the key belongs to, with no move made yet. NULL if the arena ran out. */
HOT_LOOP static Group *new_group(LayerSearch *search, Key key)
{
    const Track *track = search->track;
    const Square corner = track_corner(track, key_tile(key));
    const Velocity member = key_velocity(key);
    const Velocity min = {member.row - (int)place_in_group(member.row, track->top.row),
                          member.col - (int)place_in_group(member.col, track->top.col)};
    const bool near_finish = is_near_finish(track, corner, min);
    Group *group = search->spare_groups;
    if (group)
        search->spare_groups = group->next_spare;
    else
        group = arena_alloc(search->arena, 1, sizeof *group);
    Bits *finishing = near_finish ? arena_alloc(search->arena, GROUP_SIZE, sizeof(Bits)) : NULL;
    if (!group || (near_finish && !finishing))
        return NULL;
    group->finishing = finishing;
    if (track->car)
        find_drives(search, corner, min, group->open, finishing);
    else
        find_jumps(track, corner, min, group->open, finishing);
    return group;
}
