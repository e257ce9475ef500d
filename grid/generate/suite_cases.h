/* What a game says of its tests for judging programs. */
#ifndef GRID_GENERATE_SUITE_CASES_H
#define GRID_GENERATE_SUITE_CASES_H

#include "grid/model/puzzle.h"

struct Suite {
    GridSize default_size;
};

#endif
