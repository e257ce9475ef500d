/* Draws a closed centreline: a small oval, pushed out of shape until it is long enough. */
#ifndef GRID_GAMES_RACE_STYLES_CENTRELINE_GROW_LOOP_H
#define GRID_GAMES_RACE_STYLES_CENTRELINE_GROW_LOOP_H

#include "grid/games/race/styles/centreline/centreline.h"

/* The plan is an empty Centreline. It may stay shorter than `length`. */
void race_grow_loop(GenContext *context, int length);

#endif
