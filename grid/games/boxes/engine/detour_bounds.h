/* Where a walk from one side of the box to another can go, if it is no longer than some limit.
 *
 * With the box, such a walk is a loop. It parts the box's corners into those on its left and those
 * on its right, and encloses one of the two sets, with every wall that is joined to them. A loop is
 * at least as long as the perimeter of the rectangle around it. So it can stray from the rectangle
 * around those walls only by half of the length that it has to spare. */
#ifndef GRID_GAMES_BOXES_ENGINE_DETOUR_BOUNDS_H
#define GRID_GAMES_BOXES_ENGINE_DETOUR_BOUNDS_H

#include "grid/games/boxes/engine/floor.h"

/* Rows and columns of the floor with its border. Both ends are included. */
typedef struct {
    int16_t top, bottom, left, right;
} FloorRect;

/* For each face, the least rectangle of squares that a loop around it can fit in. NULL if the arena
 * ran out. */
const FloorRect *boxes_face_rects(const Floor *floor, Arena *arena);

/* The same, for the faces to the left of a walk and for those to its right. */
typedef struct {
    FloorRect around[2];
} Detour;

/* `from` and `to` are different spots beside the box. */
Detour boxes_detour(const Floor *floor, const FloorRect *face_rects, Spot box, Spot from, Spot to);

/* No walk is shorter. */
uint64_t boxes_detour_min_length(Detour detour);

/* A rectangle whose outermost squares no walk of up to `length` steps touches. That is at least the
 * least length. */
FloorRect boxes_detour_fence(const Floor *floor, Detour detour, uint64_t length);

#endif
