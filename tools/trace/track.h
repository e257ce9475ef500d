/* Decides each square of a track from the colours that fell in it. */
#ifndef TOOLS_TRACE_TRACK_H
#define TOOLS_TRACE_TRACK_H

#include "grid/error.h"
#include "tools/trace/tally.h"

/* Fills the grid, which is at least as large as the tally. An error says what to paint. */
bool track_from_tally(const Tally *tally, Place picture, Grid *grid, Error *error);

#endif
