/* From which squares of a tile a move is legal. Part of step.inc. */

/* A plane's bits in the tile-sized window with this top left corner. */
static inline Wide window(const Track *track, const uint32_t *plane, Square corner)
{
    const uint32_t *left = plane + track_word(track, corner);
    return wide_straddle(left, left + track->strip_height, (unsigned)corner.col % TILE_SIDE);
}

/* Where jumps from the tile land on the plane, for the group whose least velocity this is. */
static inline void find_landings(const Track *track, const uint32_t *plane, Square corner,
                                 Velocity least, Bits squares[GROUP_SIZE])
{
    for (int col = 0; col < GROUP_SIDE; col++) {
        const Square landing = race_moved(corner, (Velocity){least.row, least.col + col});
        for (int row = 0; row < GROUP_SIDE; row++)
            wide_store(&squares[row * GROUP_SIDE + col], window(track, plane + row, landing));
    }
}

/* A velocity's line has the same shape from every square, so following it from the tile's corner
 * with a window drives all the tile's cars at once. `finishing` is NULL if no F is near. */
static inline void drive(const Track *track, Square corner, Velocity velocity, Bits *legal,
                         Bits *finishing)
{
    Wide driving = window(track, track->road, corner), finished = wide_none();
    RaceLine line = race_line(corner, velocity);
    while (wide_any(driving) && race_line_advance(&line)) {
        driving = wide_and(driving, window(track, track->road, line.at));
        if (line.by_corner)
            driving = wide_and(driving, wide_or(window(track, track->road, line.touched[0]),
                                                window(track, track->road, line.touched[1])));
        if (finishing)
            finished =
                wide_or(finished, wide_and(driving, window(track, track->finishes, line.at)));
    }
    wide_store(legal, wide_or(driving, finished));
    if (finishing)
        wide_store(finishing, finished);
}

/* Whether the group's moves from the tile sweep any part of the finish, along one axis. */
static inline bool sweeps(Span finish, int corner, int least_speed)
{
    const int most_speed = least_speed + GROUP_SIDE - 1;
    return spans_meet(
        finish, (Span){corner + MIN(least_speed, 0), corner + TILE_SIDE - 1 + MAX(most_speed, 0)});
}

/* The group that the key belongs to, with no move made yet. NULL if the arena ran out. */
APART static Group *new_group(const Search *search, Key key)
{
    const Track *track = search->track;
    const Square corner = track_corner(track, key_tile(key));
    const Velocity member = key_velocity(key);
    const Velocity least = {member.row - (int)place_in_group(member.row, track->top.row),
                            member.col - (int)place_in_group(member.col, track->top.col)};
    const bool near_finish = sweeps(track->finish_box.rows, corner.row, least.row) &&
                             sweeps(track->finish_box.cols, corner.col, least.col);
    Group *group = arena_alloc(search->arena, 1, sizeof *group);
    Bits *finishing = near_finish ? arena_alloc(search->arena, GROUP_SIZE, sizeof(Bits)) : NULL;
    if (!group || (near_finish && !finishing))
        return NULL;
    group->finishing = finishing;
    if (track->car) {
        for (int i = 0; i < GROUP_SIZE; i++)
            drive(track, corner, (Velocity){least.row + i / GROUP_SIDE, least.col + i % GROUP_SIDE},
                  &group->open[i], finishing ? &finishing[i] : NULL);
    } else {
        find_landings(track, track->road, corner, least, group->open);
        if (finishing)
            find_landings(track, track->finishes, corner, least, finishing);
    }
    return group;
}
