/* Which moves could still finish in time, judged by each axis alone.
 *
 * Seen along one axis, a path is a path of a one-dimensional race with no off-road squares and a
 * finish that spans every F. A move that cannot finish that race in time cannot finish the real
 * one, so leaving it out loses no path within the limit. */
#ifndef GRID_RACE_ENGINE_BOUND_H
#define GRID_RACE_ENGINE_BOUND_H

#include "grid/race/engine/track.h"

typedef struct {
    int top;
    Span *origins; /* for each number of moves and speed: where such a move must start */
    size_t depth;  /* more moves than this widen no span */
} Axis;

typedef struct {
    Axis rows, cols;
    size_t fewest_steps; /* no path is shorter */
} Bound;

bool bound_create(Bound *bound, const Track *track, Arena *arena);

/* Narrows a box of velocities to those with which a racer in the tile at `corner` might finish
 * within `moves` moves, this one included. */
Box bound_narrow(const Bound *bound, Square corner, size_t moves, Box velocities);

#endif
