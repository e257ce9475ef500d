/* Sokoban levels (.xsb, .sok) and their solutions (LURD). */
#ifndef GRID_GAMES_BOXES_XSB_H
#define GRID_GAMES_BOXES_XSB_H

#include "grid/io/format.h"

extern const InputFormat boxes_xsb_format;

bool boxes_xsb_write_level(const Puzzle *puzzle, size_t position, Buffer *out, Error *error);
bool boxes_xsb_write_solution(const Puzzle *puzzle, size_t position, Buffer *out, Error *error);

#endif
