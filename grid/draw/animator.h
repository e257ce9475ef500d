/* What a game says of its frames. */
#ifndef GRID_DRAW_ANIMATOR_H
#define GRID_DRAW_ANIMATOR_H

#include "grid/model/game.h"

struct Animator {
    const Game *game;
};

#endif
