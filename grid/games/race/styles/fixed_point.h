/* Plane geometry in integers, so that every machine draws the same curves. */
#ifndef GRID_GAMES_RACE_STYLES_FIXED_POINT_H
#define GRID_GAMES_RACE_STYLES_FIXED_POINT_H

#include "grid/base/random.h"
#include "grid/model/grid.h"

/* A square is UNIT wide, and a full turn has FULL_TURN angles. */
enum { UNIT = 64, FULL_TURN = 64 };

/* A place or a vector, in units. The centre of the top left square is 0,0. */
typedef struct {
    int row, col;
} Point;

typedef struct {
    Point at;
    int radius;
} Disc;

/* The square root, rounded down. */
int root(int64_t number);

/* value * times / over, without overflow on the way. */
static inline int scaled(int value, int times, int over)
{
    return (int)((int64_t)value * times / over);
}

static inline int clamped(int value, int least, int most)
{
    return value < least ? least : MIN(value, most);
}

static inline Point point_add(Point a, Point b)
{
    return (Point){a.row + b.row, a.col + b.col};
}

static inline Point point_between(Point from, Point to)
{
    return (Point){to.row - from.row, to.col - from.col};
}

static inline Point point_scaled(Point vector, int times, int over)
{
    return (Point){scaled(vector.row, times, over), scaled(vector.col, times, over)};
}

static inline int64_t point_dot(Point a, Point b)
{
    return (int64_t)a.row * b.row + (int64_t)a.col * b.col;
}

static inline bool points_are_within(Point a, Point b, int distance)
{
    const Point way = point_between(a, b);
    return point_dot(way, way) < (int64_t)distance * distance;
}

static inline Point square_centre(Square square)
{
    return (Point){square.row * UNIT, square.col * UNIT};
}

/* The centre of the bottom right square. */
static inline Point far_corner(GridSize size)
{
    return square_centre((Square){size.rows - 1, size.cols - 1});
}

int point_distance(Point a, Point b);
Point point_turned(Point vector, int angle);

/* The vector with another length. */
Point point_stretched(Point vector, int length);

/* The nearest square that is on the grid. */
Square point_square(Point point, GridSize size);

/* A vector of this length in any direction, and a place at least `margin` inside the grid. */
Point random_vector(Random *random, int length);
Point random_point(Random *random, GridSize size, int margin);

/* The squares whose centres a disc may cover; none if `first` lies past `last`. */
typedef struct {
    Square first, last;
} Box;

Box disc_box(Disc disc, const Grid *grid);

/* Gives `symbol` to each square whose centre is in the disc. */
void disc_fill(Disc disc, char symbol, Grid *grid);

#endif
