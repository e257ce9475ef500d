#include "grid/games/race/styles/fixed_point.h"

#include <string.h>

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

SquareRange race_disc_squares(Disc disc, const Grid *grid)
{
    return (SquareRange){{MAX(disc.at.row - disc.radius + UNIT - 1, 0) / UNIT,
                          MAX(disc.at.col - disc.radius + UNIT - 1, 0) / UNIT},
                         {MIN((disc.at.row + disc.radius) / UNIT, grid->rows - 1),
                          MIN((disc.at.col + disc.radius) / UNIT, grid->cols - 1)}};
}

/* A disc is painted in strips this many columns wide, by a loop that compilers vectorise. */
enum { STRIP = 8 };

/* Paints those of a strip's squares whose squared distances across are less than `limit`. */
static void fill_strip_row(char *squares, const int across[STRIP], int limit, char symbol)
{
    char strip[STRIP];
    memcpy(strip, squares, STRIP);
    for (int i = 0; i < STRIP; i++)
        strip[i] = (char)(across[i] < limit ? symbol : strip[i]);
    memcpy(squares, strip, STRIP);
}

void race_disc_fill(Disc disc, char symbol, Grid *grid)
{
    const SquareRange box = race_disc_squares(disc, grid);
    const Grid page = *grid;
    for (int next = box.first.col; next <= box.last.col; next += STRIP) {
        const int first = MAX(MIN(next, page.cols - STRIP), 0);
        int across[STRIP];
        for (int i = 0; i < STRIP; i++)
            across[i] = ((first + i) * UNIT - disc.at.col) * ((first + i) * UNIT - disc.at.col);
        for (int row = box.first.row; row <= box.last.row; row++) {
            const int down = row * UNIT - disc.at.row,
                      limit = disc.radius * disc.radius - down * down;
            char *squares = grid_row(&page, row) + first;
            if (page.cols >= STRIP)
                fill_strip_row(squares, across, limit, symbol);
            else
                for (int i = 0; i < page.cols; i++)
                    squares[i] = (char)(across[i] < limit ? symbol : squares[i]);
        }
    }
}
