/* The fewest walks, counted backward from the target along the routes with fewest pushes. */
#ifndef GRID_GAMES_BOXES_ENGINE_ROUTES_H
#define GRID_GAMES_BOXES_ENGINE_ROUTES_H

#include "grid/games/boxes/engine/pushes.h"
#include "grid/games/boxes/engine/walks.h"

/* The best paths from some position to the end. */
typedef struct {
    uint64_t walks, ways;
    Directions pushes; /* that they begin with */
} Best;

typedef struct {
    Best start;
    uint8_t (*choices)[DIRECTIONS]; /* Best.pushes, by the box's spot and the push that led there */
} Routes;

/* `pushes` has just reached the target, with at least one push. False if the arena ran out. */
bool boxes_routes_find(Routes *routes, const Pushes *pushes, Walks *walks, Arena *arena);

#endif
