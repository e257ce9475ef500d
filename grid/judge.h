/* A game as a contest problem. */
#ifndef GRID_JUDGE_H
#define GRID_JUDGE_H

#include "grid/puzzle.h"

struct Judge {
    const char *input_name;
};

#endif
