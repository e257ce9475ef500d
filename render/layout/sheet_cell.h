/* One puzzle's share of a sheet: its caption, its board, and blanks to fill in or their answers. */
#ifndef RENDER_LAYOUT_SHEET_CELL_H
#define RENDER_LAYOUT_SHEET_CELL_H

#include "render/layout/puzzle_parts.h"
#include "render/prepared_puzzle.h"

typedef struct {
    const RenderJob *job;
    const PreparedPuzzle *prepared;
    Size size;
    double em;
    Flow caption, key;
    double head; /* the height that the caption is given */
    Figure figure;
    bool path_is_elsewhere; /* since it is too long for this place */
} SheetCell;

SheetCell sheet_cell_measure(const RenderJob *job, const PreparedPuzzle *prepared, Size size);

/* Lines up the boards of a page, and gives grids of one size the same squares, where that costs
 * little. */
void sheet_cell_match(SheetCell *places, size_t count, size_t columns);

bool sheet_cell_draw(const SheetCell *place, Surface *surface, Point corner, Error *error);

/* Roughly the side of a square in a place of this size, without setting any text. */
double sheet_cell_estimate_cell(const RenderJob *job, const PreparedPuzzle *prepared, Size size);

/* Whether a storyboard would have to leave out numbers in a place of this size. */
bool sheet_cell_is_cramped(const RenderJob *job, const PreparedPuzzle *prepared, Size size);

/* Turning is worth its awkwardness only if the squares are small, and grow by a good deal. */
bool sheet_cell_gains_by_turning(double upright_cell, double turned_cell);

#endif
