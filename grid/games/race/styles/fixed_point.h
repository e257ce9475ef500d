/* Plane geometry in integers, so that every machine draws the same curves. */
#ifndef GRID_GAMES_RACE_STYLES_FIXED_POINT_H
#define GRID_GAMES_RACE_STYLES_FIXED_POINT_H

#include <math.h>

#include "grid/base/random.h"
#include "grid/model/grid.h"

/* A square is UNIT wide, and a full turn has FULL_TURN angles. */
enum { UNIT = 64, FULL_TURN = 64 };

/* A place or a vector, in units. The centre of the top left square is 0,0. */
typedef struct {
    int row, col;
} FixedPoint;

typedef struct {
    FixedPoint at;
    int radius;
} Disc;

/* The square root of a number below 2^62, rounded down. The floating-point root is only a first
 * guess, which integers correct, so the result does not depend on how a machine rounds. */
static inline int race_isqrt(int64_t number)
{
    int64_t root = (int64_t)sqrt((double)number);
    while (root * root > number)
        root--;
    while ((root + 1) * (root + 1) <= number)
        root++;
    return (int)root;
}

/* value * times / over, without overflow on the way. */
static inline int scaled(int value, int times, int over)
{
    return (int)((int64_t)value * times / over);
}

static inline int clamped(int value, int min, int max)
{
    return value < min ? min : MIN(value, max);
}

static inline FixedPoint point_add(FixedPoint a, FixedPoint b)
{
    return (FixedPoint){a.row + b.row, a.col + b.col};
}

static inline FixedPoint point_difference(FixedPoint from, FixedPoint to)
{
    return (FixedPoint){to.row - from.row, to.col - from.col};
}

static inline FixedPoint point_scaled(FixedPoint vector, int times, int over)
{
    return (FixedPoint){scaled(vector.row, times, over), scaled(vector.col, times, over)};
}

static inline int64_t point_dot(FixedPoint a, FixedPoint b)
{
    return (int64_t)a.row * b.row + (int64_t)a.col * b.col;
}

static inline bool points_are_within(FixedPoint a, FixedPoint b, int distance)
{
    const FixedPoint way = point_difference(a, b);
    return point_dot(way, way) < (int64_t)distance * distance;
}

static inline FixedPoint square_centre(Square square)
{
    return (FixedPoint){square.row * UNIT, square.col * UNIT};
}

/* The centre of the bottom right square. */
static inline FixedPoint far_corner(GridSize size)
{
    return square_centre((Square){size.rows - 1, size.cols - 1});
}

static inline int race_point_distance(FixedPoint a, FixedPoint b)
{
    const FixedPoint way = point_difference(a, b);
    return race_isqrt(point_dot(way, way));
}

FixedPoint race_point_turned(FixedPoint vector, int angle);

/* The vector with another length. */
FixedPoint race_point_stretched(FixedPoint vector, int length);

/* The nearest square that is on the grid. */
Square race_point_square(FixedPoint point, GridSize size);

/* A vector of this length in any direction, and a place at least `margin` inside the grid. */
FixedPoint race_random_vector(Random *random, int length);
FixedPoint race_random_point(Random *random, GridSize size, int margin);

/* The squares whose centres a disc may cover; none if `first` lies past `last`. */
typedef struct {
    Square first, last;
} SquareRange;

static inline SquareRange disc_squares(Disc disc, const Grid *grid)
{
    return (SquareRange){{MAX(disc.at.row - disc.radius + UNIT - 1, 0) / UNIT,
                          MAX(disc.at.col - disc.radius + UNIT - 1, 0) / UNIT},
                         {MIN((disc.at.row + disc.radius) / UNIT, grid->rows - 1),
                          MIN((disc.at.col + disc.radius) / UNIT, grid->cols - 1)}};
}

/* Gives `symbol` to each square whose centre is in the disc. */
void race_disc_fill(Disc disc, char symbol, Grid *grid);

#endif
