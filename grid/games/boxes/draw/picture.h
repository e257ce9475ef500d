/* The parts of the Artist of Pushing Boxes. */
#ifndef GRID_GAMES_BOXES_DRAW_PICTURE_H
#define GRID_GAMES_BOXES_DRAW_PICTURE_H

#include "grid/draw/artist.h"

bool boxes_draw(const Scene *scene, Canvas *canvas, Arena *arena, Error *error);

/* For the legend. */
void boxes_sample_walker(Canvas *canvas);
void boxes_sample_box(Canvas *canvas);
void boxes_sample_target(Canvas *canvas);

#endif
