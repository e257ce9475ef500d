/* From a picture's colours to a track. */
#ifndef TOOLS_TRACE_TRACING_H
#define TOOLS_TRACE_TRACING_H

#include "tools/trace/read_png.h"

/* Makes the grid, which the caller frees either way, and prints any warnings. */
bool trace_track(const char *path, const TraceOptions *options, Grid *track, Error *error);

#endif
