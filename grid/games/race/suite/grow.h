/* Tracks with no slack: every square of road was added for one move of the best path. */
#ifndef GRID_GAMES_RACE_SUITE_GROW_H
#define GRID_GAMES_RACE_SUITE_GROW_H

#include "grid/games/race/suite/search.h"

typedef enum { PACE_SLOW = -1, PACE_ANY, PACE_FAST } Pace;

/* Adds road to a grid that has an S and no F, so as to make the race as long as it can, or until
 * it has `max_steps`. Leaves a search of the result, whose last hit is the place for the F. False
 * if there is no such place, or memory ran out. */
bool race_grow(Draft *draft, Pace pace, int max_steps, RaceSearch *search);

#endif
