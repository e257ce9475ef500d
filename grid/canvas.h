/* What games draw on. */
#ifndef GRID_CANVAS_H
#define GRID_CANVAS_H

#include "grid/puzzle.h"

struct Artist {
    const char *question;
};

#endif
