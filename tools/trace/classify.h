/* Decides each square of a track from the colours that fell in it. */
#ifndef TOOLS_TRACE_CLASSIFY_H
#define TOOLS_TRACE_CLASSIFY_H

#include "grid/base/error.h"
#include "tools/trace/scan.h"

/* Makes a grid with the Shade of each patch. An error says what to paint, and has no place. */
bool classify_squares(const ColourCounts *counts, Grid *squares, Error *error);

#endif
