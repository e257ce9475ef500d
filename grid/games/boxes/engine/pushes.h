/* The fewest pushes: a breadth-first search over the box's square and the walker's side of it. */
#ifndef GRID_GAMES_BOXES_ENGINE_PUSHES_H
#define GRID_GAMES_BOXES_ENGINE_PUSHES_H

#include "grid/games/boxes/engine/floor.h"

/* Sides between which the walker can walk allow the same pushes, so they are settled together.
 * A push that lands on a settled side comes too late to be part of a route with fewest pushes;
 * every other push is an arrival. The arrivals are thus exactly the pushes of all such routes. */
typedef struct {
    uint8_t settled, arrivals; /* Directions */
} Marks;

typedef struct {
    const Floor *floor;
    Marks *marks;       /* for each spot */
    Spot *layer, *next; /* the spots at which the latest push arrived, and room for the next's */
    size_t width;       /* of `layer`; 0 when the search is over */
    size_t widest;      /* of all layers so far */
    int32_t count;      /* of pushes made */
} Pushes;

/* Begins with the box where it stands, and the walker on these sides. False without memory. */
bool boxes_pushes_create(Pushes *pushes, const Floor *floor, Directions sides, Arena *arena);

/* Makes one more push, in every way. */
void boxes_pushes_advance(Pushes *pushes);

#endif
