/* Ways to make a puzzle's grid simpler. */
#ifndef TOOLS_SHRINK_EDIT_H
#define TOOLS_SHRINK_EDIT_H

#include "grid/model/puzzle.h"

/* Items from `first` on. */
typedef struct {
    int first, count;
} IndexRange;

/* The squares are numbered in reading order, counting only those that are not empty. */
typedef struct {
    IndexRange rows, cols, squares;
} Removal;

/* How many there are of each, as a removal of everything. */
Removal edit_everything(const Puzzle *puzzle);

/* Makes a grid without those rows and columns, which are not all, and with those squares emptied.
 * The last start, box or other piece of its kind is not emptied, and if it is cut out it moves to a
 * square beside the cut, where there is one. False if memory ran out. */
bool edit_remove(const Puzzle *puzzle, Removal removal, Grid *grid);

/* Makes a grid with one square's symbol on another instead. False if memory ran out. */
bool edit_move(const Puzzle *puzzle, Square from, Square to, Grid *grid);

/* Whether the symbol is a start, box or other piece, and not an obstacle or an empty square. */
bool edit_is_piece(const Game *game, char symbol);

/* Whether the grid has each piece that the game needs. */
bool edit_is_playable(const Game *game, const Grid *grid);

#endif
