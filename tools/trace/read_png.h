/* Reads a PNG file of any kind, one row at a time. */
#ifndef TOOLS_TRACE_READ_PNG_H
#define TOOLS_TRACE_READ_PNG_H

#include "grid/base/error.h"
#include "tools/trace/colour_counts.h"

/* Tallies the picture in at most `size` patches, which the caller frees. "-" is standard input. */
bool picture_tally(const char *path, GridSize size, Tally *tally, Error *error);

/* What messages call the file. */
Place picture_place(const char *path);

#endif
