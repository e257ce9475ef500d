/* The graph paper under every picture: squares, ruling, heat and coordinates. */
#ifndef GRID_DRAW_BOARD_H
#define GRID_DRAW_BOARD_H

#include "grid/draw/artist.h"

/* Any grid fits in a square this many dots wide, if its squares are small enough. */
enum { BOARD_MIN_DOTS = 132 };

/* All that a picture of this grid may cover, when a square is `cell` dots wide. */
Rect board_bounds(const Grid *grid, double cell);

/* The part of that which is not kept for the coordinates. */
Rect board_field(const Grid *grid, double cell);

/* Squares that hold `blocked` are shaded, and the others show their heat, if any. */
void board_draw(const Scene *scene, Canvas *canvas, char blocked);

/* Fills and outlines the areas that hold this symbol. */
void board_highlight(const Grid *grid, Canvas *canvas, char symbol, Ink fill, Ink edge);

/* One square at 0,0, for a legend. */
void board_sample(Canvas *canvas, Ink fill, Ink edge);
void board_sample_blocked(Canvas *canvas);

Ink heat_ink(const Heat *heat, int32_t layer);

#endif
