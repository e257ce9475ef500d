/* A path as straight legs, each in a lane of its own, so that where the box or the walker comes
 * back along the same row or column, both passes can be followed. */
#ifndef GRID_GAMES_BOXES_DRAW_PATH_LAYOUT_H
#define GRID_GAMES_BOXES_DRAW_PATH_LAYOUT_H

#include "grid/draw/artist.h"
#include "grid/games/boxes/replay.h"

typedef struct {
    Square from, step;
    int length;
    int lane;   /* sideways, toward the right or the bottom */
    bool joins; /* the next leg goes on from this one's end */
} Leg;

typedef struct {
    Leg *legs;
    size_t count;
} Route;

typedef struct {
    Replay start, end; /* before the first move, and after the last legal one */
    Route box, walker; /* the walker's has only the walks */
    Square refused;    /* the step of the first illegal move, or 0,0 */
    char refused_letter;
} Trip;

/* Of the scene's path, or of its panel. Both are false if the arena ran out. */
bool boxes_trip(const Scene *scene, Arena *arena, Trip *trip);
bool boxes_choose_lanes(const Grid *grid, Trip *trip, Arena *arena);

static inline bool boxes_trip_is_broken(const Trip *trip)
{
    return trip->refused.row || trip->refused.col;
}

static inline Square boxes_square(ReplaySquare square)
{
    return (Square){square.row, square.col};
}

/* Where the first illegal move would take the walker. */
static inline Square boxes_refused_square(const Trip *trip)
{
    return (Square){trip->end.walker.row + trip->refused.row,
                    trip->end.walker.col + trip->refused.col};
}

static inline Square leg_square(const Leg *leg, int moves)
{
    return (Square){leg->from.row + leg->step.row * moves, leg->from.col + leg->step.col * moves};
}

/* Where the leg is after so many moves. At a corner that depends on the other leg's lane too. */
Point boxes_route_point(const Route *route, size_t index, int moves);

#endif
