/* The list of games. Only the front end knows it, and hands it down. */
#ifndef GRID_GAMES_LIST_H
#define GRID_GAMES_LIST_H

#include "grid/model/game.h"

extern const Game *const all_games[];

#endif
