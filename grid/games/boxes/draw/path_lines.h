/* The lines of a maze's path: bold for the box, light for the walker. */
#ifndef GRID_GAMES_BOXES_DRAW_PATH_LINES_H
#define GRID_GAMES_BOXES_DRAW_PATH_LINES_H

#include "grid/draw/label_placer.h"
#include "grid/games/boxes/draw/path_layout.h"

/* In squares: small enough for a walk to pass on either side. */
#define PUSH_BADGE_RADIUS 0.27

/* In dots. */
enum { MIN_LANED_CELL = 8 };

static inline Point step_direction(Square step)
{
    return (Point){step.col, step.row};
}

/* The arrowheads stop short of the labels in `placer`. */
void boxes_draw_pushes(Canvas *canvas, const Route *route, const LabelPlacer *placer);
void boxes_draw_walks(Canvas *canvas, const Route *route);

/* For the legend. */
void boxes_sample_push(Canvas *canvas);
void boxes_sample_walk(Canvas *canvas);

#endif
