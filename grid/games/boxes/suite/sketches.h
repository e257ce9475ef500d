/* The first drafts of the suite's mazes, for SuiteCase.sketch. */
#ifndef GRID_GAMES_BOXES_SUITE_SKETCHES_H
#define GRID_GAMES_BOXES_SUITE_SKETCHES_H

#include "grid/generate/suite_cases.h"

/* Walls at random, and ... */
bool boxes_sketch_noise(Draft *draft);   /* the walker, the box and the target anywhere */
bool boxes_sketch_line(Draft *draft);    /* the three in that order, from end to end of a row */
bool boxes_sketch_corners(Draft *draft); /* the walker and the target in opposite corners */
bool boxes_sketch_beside(Draft *draft);  /* the box next to the target */
bool boxes_sketch_edge(Draft *draft);    /* the box and the target in the first row */
bool boxes_sketch_shut_in(Draft *draft); /* walls round each of the three in turn */

/* No walls but for a pocket, which holds the target. It is shut if the maze is to be impossible. */
bool boxes_sketch_pocket(Draft *draft);

/* The case's pattern if it fits, and otherwise noise. */
bool boxes_sketch_pattern(Draft *draft);

#endif
