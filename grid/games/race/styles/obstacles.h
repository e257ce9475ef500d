/* For the styles in which nothing but obstacles lies between start and finish. They are not sure to
 * be in the way, and one more of them seldom adds a step; but it does take away best paths, and
 * when the last has gone the race is longer. Flaws are graded so that the climb goes that way. */
#ifndef GRID_GAMES_RACE_STYLES_OBSTACLES_H
#define GRID_GAMES_RACE_STYLES_OBSTACLES_H

#include "grid/games/race/styles/common.h"

/* Asks for the counts that the grading needs, unless the grid is too large to climb on. */
StyleLimits race_obstacles_limits(const Recipe *recipe, StyleLimits limits);

/* 0 if the race is long enough for the recipe, and the obstacles cost a racer `delay` steps. Fewer
 * will do on a small grid, in a short race, or when the recipe's demands prove hard enough. */
unsigned race_obstacles_flaws(GenContext *context, const Solution *solution, int delay);

#endif
