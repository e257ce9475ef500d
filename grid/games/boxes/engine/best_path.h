/* The tie rule's path, one leg at a time. A leg is a walk and the push that ends it. */
#ifndef GRID_GAMES_BOXES_ENGINE_BEST_PATH_H
#define GRID_GAMES_BOXES_ENGINE_BEST_PATH_H

#include "grid/games/boxes/engine/routes.h"

/* The tie rule's path, or NULL if the arena ran out. */
const char *boxes_best_path(const Routes *routes, const Pushes *pushes, Walks *walks, Arena *arena);

#endif
