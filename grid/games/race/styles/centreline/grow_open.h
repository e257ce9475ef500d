/* Draws an open centreline point by point, backing out of dead ends. */
#ifndef GRID_GAMES_RACE_STYLES_CENTRELINE_GROW_OPEN_H
#define GRID_GAMES_RACE_STYLES_CENTRELINE_GROW_OPEN_H

#include "grid/games/race/styles/centreline/centreline.h"

/* Gives an empty centreline its first two points. */
void race_grow_open_start(Centreline *line, Random *random);

/* Adds points, at either end, until there are `goal` or nearly as many as will fit, and
 * then centres the centreline. On a long grid it runs from one end to the other, and no further. */
void race_grow_open(GenContext *context, int goal);

/* Turns the last point to lie along a row or a column, if there is room. */
void race_grow_open_square_off(Centreline *line);

#endif
