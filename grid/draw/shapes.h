/* Small figures that every game draws: arrows, crosses, and text of a known size. */
#ifndef GRID_DRAW_SHAPES_H
#define GRID_DRAW_SHAPES_H

#include "grid/draw/canvas.h"

/* So many dots, in squares. */
static inline double shape_dots(const Canvas *canvas, double dots)
{
    return dots / canvas->cell;
}

/* A length that follows the squares, but never shrinks below so many dots. */
static inline double shape_length(const Canvas *canvas, double squares, double min_dots)
{
    return MAX(squares, shape_dots(canvas, min_dots));
}

/* The box that so many digits or capitals of this height need. */
static inline Rect shape_text_box(Point centre, size_t characters, double height)
{
    return rect_around(centre, (double)characters * height * 0.96, height);
}

static inline Rect shape_letter_box(Point centre, double height)
{
    return rect_around(centre, 1.06 * height, height);
}

static inline size_t shape_digits(uint64_t number)
{
    size_t digits = 1;
    for (; number >= 10; number /= 10)
        digits++;
    return digits;
}

/* The least of 1, 2, 5, 10, 20, ... that is at least this much. */
size_t shape_round_stride(double min);

typedef struct {
    Point from, to;
    double bow; /* how far its middle swings to the right */
} Arc;

/* `part` runs from 0 to 1. */
Point arc_point(Arc arc, double part);

void shape_segment(Canvas *canvas, Point from, Point to, Pen pen);

/* Four rectangles, centred on the sides of the box. */
void shape_outline(Canvas *canvas, Rect box, double width, Ink ink);

/* A thin line from a place to its label. */
void shape_tie(Canvas *canvas, Point place, Point label, Ink ink);

void shape_number(Canvas *canvas, Point centre, double height, uint64_t number, Ink ink,
                  Weight weight);
void shape_letter(Canvas *canvas, Point centre, double height, char letter, Ink ink);
void shape_arrowhead(Canvas *canvas, Point tip, Point direction, double length, Ink ink);

/* An arrow along the arc that keeps `start_gap` and `end_gap` away from its ends. */
void shape_arrow(Canvas *canvas, Arc arc, double start_gap, double end_gap, Pen pen);

/* The mark of a move that breaks the rules. */
void shape_cross(Canvas *canvas, Point centre, double radius);

#endif
