/* Reads grids that have no header, through a legend: rows of characters, tables, and arrays. */
#ifndef GRID_IO_LEGEND_READER_H
#define GRID_IO_LEGEND_READER_H

#include "grid/io/legend.h"
#include "grid/io/lines.h"

/* Where the results go. */
typedef struct {
    void *context;

    /* The puzzle is valid, has the default rules, and is freed afterward. */
    bool (*take)(void *context, Puzzle *puzzle, Error *error);

    void (*warn)(const Error *warning);
} GridSink;

/* Passes over `skip` lines, and reads the rest. */
bool legend_read(const Legend *legend, Lines *lines, size_t skip, const GridSink *sink,
                 Error *error);

#endif
