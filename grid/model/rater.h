/* What a game says of how hard its puzzles are. */
#ifndef GRID_MODEL_RATER_H
#define GRID_MODEL_RATER_H

#include "grid/model/game.h"

struct Rater {
    const Game *game;
};

#endif
