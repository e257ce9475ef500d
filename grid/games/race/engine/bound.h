/* Which moves could still finish in time, judged by each axis alone.
 *
 * Seen along one axis, a path is a path of a one-dimensional race with no off-road squares, whose
 * finish spans every F of the region where it ends. A move that cannot finish both those races in
 * time, for any region, cannot finish the real one: leaving it out loses no path within the limit.
 */
#ifndef GRID_GAMES_RACE_ENGINE_BOUND_H
#define GRID_GAMES_RACE_ENGINE_BOUND_H

#include "grid/games/race/engine/bit_planes.h"

typedef struct {
    int top;
    Span *origins; /* for each number of moves and speed: where such a move must start */
    size_t depth;  /* more moves than this widen no span */
} Axis;

/* The two races to the F squares of one region. */
typedef struct {
    Axis rows, cols;
} Goal;

typedef struct {
    Goal goals[REGIONS];
    size_t goal_count;
    size_t fewest_steps; /* no path is shorter */
} Bound;

bool race_bound_create(Bound *bound, const Track *track, Arena *arena);

/* Narrows a box of velocities to those with which a racer in the tile at `corner` might finish
 * within `moves` moves, this one included. */
SpanBox race_bound_narrow(const Bound *bound, Square corner, size_t moves, SpanBox velocities);

#endif
