/* How large a centreline is drawn, and how long, for the grid and the steps that a recipe asks for.
 */
#ifndef GRID_GAMES_RACE_STYLES_CENTRELINE_SCALE_H
#define GRID_GAMES_RACE_STYLES_CENTRELINE_SCALE_H

#include "grid/games/race/styles/centreline/centreline.h"

/* The stride that suits a grid, and a finer one that leaves room for more bends. */
int race_scale_usual_stride(GridSize size);
int race_scale_fine_stride(GridSize size);

StyleLimits race_scale_limits(const Recipe *recipe, int min_steps);

/* Empties the plan, and picks its gauge. Returns the length to aim at: `usual_share` percent of
 * what would fit, unless the recipe asks for more or fewer steps than that would take. A short
 * centreline is drawn finer than `stride`, if that will give it `points` points. */
int race_scale_begin(GenContext *context, int usual_share, int stride, int points);

/* How much longer the centreline should be, if `now` is to have the steps asked for. */
int race_scale_shortfall(GenContext *context, const Solution *now);

#endif
