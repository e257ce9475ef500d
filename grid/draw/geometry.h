/* Plane geometry for pictures. y grows downward. */
#ifndef GRID_DRAW_GEOMETRY_H
#define GRID_DRAW_GEOMETRY_H

#include <math.h>

#include "grid/model/grid.h"

typedef struct {
    double x, y;
} Point;

typedef struct {
    double left, top, right, bottom;
} Rect;

static inline double clamp(double value, double min, double max)
{
    return MAX(min, MIN(value, max));
}

static inline Point square_centre(Square square)
{
    return (Point){square.col + 0.5, square.row + 0.5};
}

/* `from`, moved by `times` the step. */
static inline Point point_moved(Point from, Point step, double times)
{
    return (Point){from.x + step.x * times, from.y + step.y * times};
}

static inline Point point_between(Point from, Point to, double part)
{
    return point_moved(from, (Point){to.x - from.x, to.y - from.y}, part);
}

/* A quarter turn to the right, as one who faces that way sees it. */
static inline Point point_turned(Point direction)
{
    return (Point){-direction.y, direction.x};
}

double distance_between(Point a, Point b);

/* Of length 1, or 0 if the points are the same. */
Point point_direction(Point from, Point to);

static inline Rect rect_around(Point centre, double width, double height)
{
    return (Rect){centre.x - width / 2, centre.y - height / 2, centre.x + width / 2,
                  centre.y + height / 2};
}

static inline Rect rect_grown(Rect box, double by)
{
    return (Rect){box.left - by, box.top - by, box.right + by, box.bottom + by};
}

static inline double rect_width(Rect box)
{
    return box.right - box.left;
}

static inline double rect_height(Rect box)
{
    return box.bottom - box.top;
}

static inline Point rect_centre(Rect box)
{
    return (Point){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

static inline bool rect_holds(Rect outer, Rect inner)
{
    return inner.left >= outer.left && inner.top >= outer.top && inner.right <= outer.right &&
           inner.bottom <= outer.bottom;
}

/* Whether the boxes come closer than `distance`. */
bool rects_within(Rect a, Rect b, double distance);

/* How far one gets from a point in the box toward another without leaving it. */
Point rect_cut(Rect box, Point from, Point to);

#endif
