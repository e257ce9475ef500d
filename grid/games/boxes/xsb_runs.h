/* The run-length encoding of .sok files: `3#4-` repeats squares, `2(#-)` a group, and | ends a row.
 */
#ifndef GRID_GAMES_BOXES_XSB_RUNS_H
#define GRID_GAMES_BOXES_XSB_RUNS_H

#include "grid/base/buffer.h"
#include "grid/io/lines.h"

#define BOXES_XSB_RUN_MARKS "0123456789()|"

/* Appends the line's rows, each with a newline. Fails rather than let `out` pass `max_bytes`. */
bool boxes_xsb_expand(const Line *line, size_t max_bytes, Buffer *out, Error *error);

#endif
