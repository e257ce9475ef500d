/* From which squares of a tile a move is legal. Part of step.inc. */

/* A plane's bits in the tile-sized window with this top left corner. */
static inline Wide window(const Track *track, const uint32_t *plane, Square corner)
{
    const uint32_t *left = plane + track_word(track, corner);
    return wide_straddle(left, left + track->strip_height, (unsigned)corner.col % TILE_COLS);
}

typedef struct {
    Wide legal, finishing;
} Outlook;

static inline Outlook jump_outlook(const Track *track, Square corner, Velocity velocity,
                                   bool near_finish)
{
    const Square landing = race_moved(corner, velocity);
    return (Outlook){window(track, track->road, landing),
                     near_finish ? window(track, track->finishes, landing) : wide_none()};
}

/* A velocity's line has the same shape from every square, so following it from the tile's corner
 * with a window drives all the tile's cars at once. */
static inline Outlook car_outlook(const Track *track, Square corner, Velocity velocity,
                                  bool near_finish)
{
    Wide driving = window(track, track->road, corner), finishing = wide_none();
    RaceLine line = race_line(corner, velocity);
    while (wide_any(driving) && race_line_advance(&line)) {
        driving = wide_and(driving, window(track, track->road, line.at));
        if (line.by_corner)
            driving = wide_and(driving, wide_or(window(track, track->road, line.touched[0]),
                                                window(track, track->road, line.touched[1])));
        if (near_finish)
            finishing =
                wide_or(finishing, wide_and(driving, window(track, track->finishes, line.at)));
    }
    return (Outlook){wide_or(driving, finishing), finishing};
}

/* Whether the group's moves from the tile sweep any part of the finish, along one axis. */
static inline bool sweeps(Span finish, int corner, int tile_size, int least_speed)
{
    return spans_meet(finish,
                      (Span){corner + MIN(least_speed, 0),
                             corner + tile_size - 1 + MAX(least_speed + GROUP_SIDE - 1, 0)});
}

/* The group that holds this velocity, with no move made yet. NULL if the arena ran out. */
static Group *new_group(const Track *track, Square corner, Velocity member, Arena *arena)
{
    static const Bits none[GROUP_SIZE];
    const Velocity least = {member.row - (int)place_in_group(member.row, track->top.row),
                            member.col - (int)place_in_group(member.col, track->top.col)};
    const bool near_finish = sweeps(track->finish_box.rows, corner.row, TILE_ROWS, least.row) &&
                             sweeps(track->finish_box.cols, corner.col, TILE_COLS, least.col);
    Group *group = arena_alloc(arena, 1, sizeof *group);
    if (!group)
        return NULL;
    Bits finishing[GROUP_SIZE];
    Wide any_finishing = wide_none();
    for (int i = 0; i < GROUP_SIZE; i++) {
        const Velocity velocity = {least.row + i / GROUP_SIDE, least.col + i % GROUP_SIDE};
        const Outlook outlook = track->car ? car_outlook(track, corner, velocity, near_finish)
                                           : jump_outlook(track, corner, velocity, near_finish);
        wide_store(&group->open[i], outlook.legal);
        wide_store(&finishing[i], outlook.finishing);
        any_finishing = wide_or(any_finishing, outlook.finishing);
    }
    group->finishing = wide_any(any_finishing)
                           ? arena_grow(arena, finishing, GROUP_SIZE, GROUP_SIZE, sizeof(Bits))
                           : none;
    return group->finishing ? group : NULL;
}
