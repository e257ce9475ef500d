/* Collects a grid of unknown size square by square, through a legend, and checks it as it grows. */
#ifndef GRID_IO_GRID_BUILDER_H
#define GRID_IO_GRID_BUILDER_H

#include "grid/io/legend.h"

/* `GridBuilder builder = {.legend = legend}` is empty. */
typedef struct {
    const Legend *legend;
    Buffer squares;
    GridSize size;             /* of the rows that have ended */
    int filled;                /* squares in the row that has not */
    Location start, row_start; /* of the grid, and of that row */
    bool seen[UCHAR_MAX + 1];  /* for each of the game's symbols */
} GridBuilder;

/* Each fails at its location: on an unknown symbol, a second of a piece that must be single, a row
 * of another length than the first, or a grid past the limit. Ending an empty row does nothing. */
bool grid_builder_add(GridBuilder *builder, Token symbol, Location location, Error *error);
bool grid_builder_end_row(GridBuilder *builder, Error *error);

/* Moves the rows into a puzzle with the default rules, and leaves the builder empty. Fails if a
 * piece is missing. */
bool grid_builder_finish(GridBuilder *builder, Puzzle *puzzle, Error *error);

#endif
