/* How a game's puzzles are made. */
#ifndef GRID_GENERATOR_H
#define GRID_GENERATOR_H

#include "grid/puzzle.h"

struct Generator {
    GridSize default_size;
};

#endif
