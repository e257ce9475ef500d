/* Reads a PNG file of any kind, one row at a time. */
#ifndef TOOLS_TRACE_READ_PNG_H
#define TOOLS_TRACE_READ_PNG_H

#include "grid/base/error.h"
#include "tools/trace/colour_counts.h"

/* Tallies the picture in at most `size` patches, which the caller frees. "-" is standard input. */
bool read_png_counts(const char *path, GridSize size, ColourCounts *counts, Error *error);

/* What messages call the file. */
Location read_png_location(const char *path);

#endif
