/* From a course to its squares, and whether a racer has to follow them. */
#ifndef GRID_RACE_STYLES_PAVE_H
#define GRID_RACE_STYLES_PAVE_H

#include "grid/race/styles/course.h"

/* A Style's `paint`, for a plan that is a Course. */
bool pave_paint(Workshop *shop);

/* A Style's `flaws`: every way to the finish must land in the middle third of the course, and no
 * move of the best path may cut off a fifth of it. */
unsigned pave_flaws(Workshop *shop, const Solution *solution);

#endif
