/* Lines that were meant to set a rule, such as `; max_speed: 1`, but do not. */
#ifndef GRID_IO_NEAR_MISS_H
#define GRID_IO_NEAR_MISS_H

#include "grid/io/lines.h"
#include "grid/model/game.h"

/* Whether a line that sets no rule looks meant to set one of this game's. If so, `advice` gives
 * the line's place and the right spelling. */
bool near_miss_find(const Game *game, const Line *line, Error *advice);

#endif
