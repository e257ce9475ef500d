/* Finding a Sokoban level among free text. */
#ifndef GRID_GAMES_BOXES_XSB_EXTENT_H
#define GRID_GAMES_BOXES_XSB_EXTENT_H

#include "grid/io/format.h"

/* The lines that could be one level's rows, and what they hold. */
typedef struct {
    size_t lines, width;
    size_t walkers, boxes, targets;   /* as written: a run counts once */
    bool has_pieces;                  /* in the usual symbols, which prose is unlikely to have */
    bool has_own_box, has_own_walker; /* in symbols that no contest maze has */
    bool has_foreign;                 /* a character that is no square */
    bool is_encoded;                  /* with runs, or several rows to a line */
} LevelExtent;

/* From `first` lines ahead. It stops soon after the limits on a grid's size. */
LevelExtent boxes_xsb_extent(const Alphabet *alphabet, Lookahead *input, size_t first);

#endif
