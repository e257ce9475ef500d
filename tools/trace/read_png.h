/* Reads a PNG file of any kind, one row at a time. */
#ifndef TOOLS_TRACE_READ_PNG_H
#define TOOLS_TRACE_READ_PNG_H

#include "grid/base/error.h"
#include "tools/trace/scan.h"

typedef struct {
    GridSize size; /* a side that is 0 follows from the picture's proportions */
    bool invert, outline;
} TraceOptions;

/* "-" is standard input. The caller frees the scan either way. */
bool read_png_scan(const char *path, const TraceOptions *options, Scan *scan, Error *error);

/* What messages call the file. */
Location read_png_location(const char *path);

#endif
