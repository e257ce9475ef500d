/* Drawings made of lines: which region is the road, and where a line runs between two squares. */
#ifndef TOOLS_TRACE_OUTLINE_H
#define TOOLS_TRACE_OUTLINE_H

#include "grid/base/error.h"
#include "tools/trace/scan.h"

/* Makes the sketch's cells dark where they are clearly darker than the paper around the start. */
void outline_find_lines(const Sketch *sketch);

/* Darkens all that is not the road. `*leaks` tells whether the road takes in the background. An
 * error has no place. */
bool outline_keep_road(Grid *cells, bool *leaks, Error *error);

/* Makes a square light if at least half of its cells are not dark, and otherwise dark. A mark stays
 * if one of its cells is still a mark. */
void outline_fill_squares(const Grid *cells, Grid *squares);

/* Wherever a line separates two neighbouring squares and neither is dark, darkens one of them.
 * Counts those in `*walls`; false if memory ran out. */
bool outline_add_walls(const Grid *cells, Grid *squares, size_t *walls);

#endif
