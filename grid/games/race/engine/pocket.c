#include "grid/games/race/engine/pocket.h"

#include "grid/games/race/engine/track_move.h"
#include "grid/model/state_table.h"

enum { MAX_POCKET_MOVES = 1 << 14, MAX_POCKET_TRIES = 1 << 21 };

typedef struct {
    const Track *track;
    StateTable moves; /* that can lead to an F, by the square that they leave; also the queue */
    size_t tries;
    bool open; /* a start was found, or the search gave up */
} PocketSearch;

/* The move lands on the road. It is listed if it leaves a square where the race is still on. */
static bool try_move(PocketSearch *search, TrackMove move)
{
    const Velocity velocity = move.velocity, top = search->track->top;
    const char symbol = race_symbol(&search->track->puzzle->grid, move.from);
    search->open |= ++search->tries > MAX_POCKET_TRIES || search->moves.count >= MAX_POCKET_MOVES;
    if (search->open || symbol == RACE_OFF_ROAD || symbol == RACE_FINISH ||
        abs(velocity.row) > top.row || abs(velocity.col) > top.col)
        return true;
    search->open = symbol == RACE_START && !velocity.row && !velocity.col;
    const State state = {.player = move.from, .velocity = {velocity.row, velocity.col}};
    return state_table_find(&search->moves, state) != NO_STATE ||
           state_table_add(&search->moves, state, NULL);
}

static bool try_jumps_to(PocketSearch *search, Square finish)
{
    const Velocity top = search->track->top;
    for (int row = -top.row; row <= top.row; row++)
        for (int col = -top.col; col <= top.col; col++)
            if (!try_move(search, (TrackMove){{finish.row - row, finish.col - col}, {row, col}}))
                return false;
    return true;
}

static bool list_last_jumps(PocketSearch *search)
{
    const SpanBox box = search->track->finishes.box;
    for (Square at = {box.rows.low, 0}; at.row <= box.rows.high; at.row++)
        for (at.col = box.cols.low; at.col <= box.cols.high && !search->open; at.col++)
            if (grid_at(&search->track->puzzle->grid, at) == RACE_FINISH &&
                !try_jumps_to(search, at))
                return false;
    return true;
}

static bool list_earlier_jumps(PocketSearch *search)
{
    for (size_t i = 0; i < search->moves.count && !search->open; i++) {
        const State state = search->moves.states[i];
        const TrackMove move = {state.player, {state.velocity.row, state.velocity.col}};
        for (int which = 0; which < PREDECESSORS; which++)
            if (!try_move(search, move_before(move, which)))
                return false;
    }
    return true;
}

bool race_pocket_is_sealed(const Track *track, Arena *arena, bool *sealed)
{
    const ArenaMark mark = arena_mark(arena);
    PocketSearch search = {track, .moves = {.arena = arena}};
    const bool done = list_last_jumps(&search) && list_earlier_jumps(&search);
    *sealed = !search.open;
    arena_release(arena, mark);
    return done;
}
