#include "grid/games/race/styles/fixed_point.h"

enum { SINE_ONE = 4096, QUARTER_TURN = FULL_TURN / 4 };

static int sine(int angle)
{
    static const int quarter[QUARTER_TURN + 1] = {0,    401,  799,  1189, 1567, 1931,
                                                  2276, 2598, 2896, 3166, 3406, 3612,
                                                  3784, 3920, 4017, 4076, 4096};
    const unsigned within = (unsigned)angle % FULL_TURN, half = within % (2 * QUARTER_TURN);
    const int size = quarter[MIN(half, 2 * QUARTER_TURN - half)];
    return within == half ? size : -size;
}

FixedPoint race_point_turned(FixedPoint vector, int angle)
{
    const int across = sine(angle), along = sine(angle + QUARTER_TURN);
    return (FixedPoint){(int)(point_dot(vector, (FixedPoint){along, across}) / SINE_ONE),
                        (int)(point_dot(vector, (FixedPoint){-across, along}) / SINE_ONE)};
}

FixedPoint race_point_stretched(FixedPoint vector, int length)
{
    const int now = race_isqrt(point_dot(vector, vector));
    return now ? point_scaled(vector, length, now) : (FixedPoint){0, length};
}

Square race_point_square(FixedPoint point, GridSize size)
{
    return (Square){clamped((point.row + UNIT / 2) / UNIT, 0, size.rows - 1),
                    clamped((point.col + UNIT / 2) / UNIT, 0, size.cols - 1)};
}

FixedPoint race_random_vector(Random *random, int length)
{
    return race_point_turned((FixedPoint){0, length}, random_between(random, 0, FULL_TURN - 1));
}

static int random_coordinate(Random *random, int last, int margin)
{
    margin = MIN(margin, last / 2);
    return random_between(random, margin, last - margin);
}

FixedPoint race_random_point(Random *random, GridSize size, int margin)
{
    const int row = random_coordinate(random, far_corner(size).row, margin);
    const int col = random_coordinate(random, far_corner(size).col, margin);
    return (FixedPoint){row, col};
}

/* Squares outside the disc are written to a dummy, since a branch would often be mispredicted. */
void race_disc_fill(Disc disc, char symbol, Grid *grid)
{
    const Grid local = *grid; /* or every store of a char would reload it */
    const SquareRange box = disc_squares(disc, &local);
    for (int col = box.first.col; col <= box.last.col; col++) {
        const int across = col * UNIT - disc.at.col;
        const int limit = disc.radius * disc.radius - across * across;
        for (int row = box.first.row; row <= box.last.row; row++) {
            const int down = row * UNIT - disc.at.row;
            char outside, *square = down * down < limit ? grid_row(&local, row) + col : &outside;
            *square = symbol;
        }
    }
}
