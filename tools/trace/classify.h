/* Decides each square of a track from the colours that fell in it. */
#ifndef TOOLS_TRACE_CLASSIFY_H
#define TOOLS_TRACE_CLASSIFY_H

#include "grid/base/error.h"
#include "tools/trace/colour_counts.h"

/* Fills the grid, which is at least as large as the tally. An error says what to paint. */
bool classify_squares(const ColourCounts *counts, Location picture, Grid *grid, Error *error);

#endif
