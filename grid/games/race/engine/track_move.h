/* What the engines search over, and the order that the tie rule puts them in. */
#ifndef GRID_GAMES_RACE_ENGINE_TRACK_MOVE_H
#define GRID_GAMES_RACE_ENGINE_TRACK_MOVE_H

#include "grid/games/race/rules.h"

/* The first step is a move too: from an S, with no velocity. */
typedef struct {
    Square from;
    Velocity velocity;
} TrackMove;

/* By the square aimed at, then by the square left. */
static inline bool move_precedes(TrackMove a, TrackMove b)
{
    const Square aim_a = race_moved(a.from, a.velocity), aim_b = race_moved(b.from, b.velocity);
    return square_equal(aim_a, aim_b) ? square_precedes(a.from, b.from)
                                      : square_precedes(aim_a, aim_b);
}

enum { PREDECESSORS = 9 };

/* One of the moves that could come before `move`. They start on ascending squares. */
static inline TrackMove move_before(TrackMove move, int which)
{
    const Velocity velocity = {move.velocity.row + 1 - which / 3,
                               move.velocity.col + 1 - which % 3};
    return (TrackMove){{move.from.row - velocity.row, move.from.col - velocity.col}, velocity};
}

#endif
