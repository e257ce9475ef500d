/* What a game says of its part of the page to play. */
#ifndef GRID_DRAW_WEB_GAME_H
#define GRID_DRAW_WEB_GAME_H

#include "grid/model/game.h"

struct WebGame {
    const Game *game;
};

#endif
