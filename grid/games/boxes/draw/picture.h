/* The parts of the Artist of Pushing Boxes. */
#ifndef GRID_GAMES_BOXES_DRAW_PICTURE_H
#define GRID_GAMES_BOXES_DRAW_PICTURE_H

#include "grid/draw/artist.h"

bool boxes_draw(const Scene *scene, Canvas *canvas, Arena *arena, Error *error);
void boxes_draw_bare(const Grid *grid, Canvas *canvas);

/* In the order in which they are drawn. */
typedef enum { PIECE_TARGET, PIECE_BOX, PIECE_WALKER, PIECE_COUNT } PieceKind;

/* `size` is the side of the square that the piece would fill. */
void boxes_draw_piece(Canvas *canvas, PieceKind kind, Point centre, double size, bool lettered);

/* For the legend. */
void boxes_sample_walker(Canvas *canvas);
void boxes_sample_box(Canvas *canvas);
void boxes_sample_target(Canvas *canvas);

#endif
