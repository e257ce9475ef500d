/* A game's part of the page to play: a script that adds its rules and drawing to `games`. The type
 * that it must fill in is in render/html/attempt.js. */
#ifndef GRID_DRAW_WEB_GAME_H
#define GRID_DRAW_WEB_GAME_H

#include "grid/model/game.h"

struct WebGame {
    const unsigned char *script; /* ends with a NUL */
};

#endif
