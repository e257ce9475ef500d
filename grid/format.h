/* The files that a game reads and writes. */
#ifndef GRID_FORMAT_H
#define GRID_FORMAT_H

#include "grid/puzzle.h"

struct Formats {
    size_t input_count;
};

#endif
