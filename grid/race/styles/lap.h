/* Draws a closed course: a small oval, pushed out of shape until it is long enough. */
#ifndef GRID_RACE_STYLES_LAP_H
#define GRID_RACE_STYLES_LAP_H

#include "grid/race/styles/course.h"

/* The plan is an empty Course. It may stay shorter than `length`. */
void lap_draw(Workshop *shop, int length);

#endif
