#include "grid/games/race/styles/centreline/grow_loop.h"

#include <string.h>

#include "grid/games/race/styles/centreline/edit.h"

enum { MIN_POINTS = 7, ROUNDS = 6, FINE = 16 /* parts of an angle */ };

/* Two straights of length `straight`, joined by half circles; `along` runs from 0 to its length. */
static FixedPoint on_oval(int along, int straight, int radius)
{
    const int arc = radius * 355 / 113, half = straight + arc;
    const int side = along < half ? 1 : -1;
    along %= half;
    FixedPoint at = {-radius, along - straight / 2};
    if (along > straight) {
        const int angle = scaled(along - straight, FINE * FULL_TURN / 2, arc);
        const FixedPoint from = race_point_turned((FixedPoint){-radius, 0}, angle / FINE);
        const FixedPoint to = race_point_turned((FixedPoint){-radius, 0}, angle / FINE + 1);
        at = point_add(from, point_scaled(point_difference(from, to), angle % FINE, FINE));
        at.col += straight / 2;
    }
    return point_scaled(at, side, 1);
}

/* An oval of no more than `length`, in the proportions of the grid as far as it can be. */
static void draw_oval(Centreline *line, int length, Random *random)
{
    const Gauge gauge = line->gauge;
    const FixedPoint corner = far_corner(line->size);
    const int margin = 2 * centreline_margin(line, gauge.thick) + UNIT / 8;
    const int width = MIN(corner.row, corner.col) - margin,
              span = MAX(corner.row, corner.col) - margin;
    const int fullest = 2 * span + width * 8 / 7;

    const int slimness = random_between(random, 40, 100);
    const int wanted = style_is_long(line->size)
                           ? width / 2
                           : scaled(width * slimness / 200, MIN(length, fullest), fullest);
    const int radius = MIN(MAX(MIN(wanted, length / 7), gauge.stride * 9 / 8), width / 2);
    const int arc = radius * 355 / 113;
    const int straight = clamped(length / 2 - arc, 0, span - 2 * radius);
    const int around = 2 * (straight + arc);
    line->closed = true;
    line->count = clamped(around / gauge.stride, MIN_POINTS, line->capacity);
    int thickness = random_between(random, gauge.thin, gauge.thick);
    for (int i = 0; i < line->count; i++) {
        const FixedPoint at = on_oval(scaled(around, i, line->count), straight, radius);
        thickness = race_centreline_next_radius(line, thickness, random);
        line->points[i] =
            (Disc){corner.row > corner.col ? (FixedPoint){at.col, at.row} : at, thickness};
    }
    race_centreline_centre(line);
}

/* An oval that swells freely ends up as a dog's bone, in all four corners. A hill in a corner, or
 * now and then along a side, makes it a triangle, an L or an S. */
static Hill raise_hill(const Centreline *line, Random *random)
{
    const FixedPoint corner = far_corner(line->size);
    const int side = MIN(corner.row, corner.col);
    Disc hill = {.at = race_random_point(random, line->size, 0)};
    const int along = random_between(random, 0, 5);
    if (along != 0)
        hill.at.row = hill.at.row < corner.row / 2 ? 0 : corner.row;
    if (along != 1)
        hill.at.col = hill.at.col < corner.col / 2 ? 0 : corner.col;
    hill.radius = random_between(random, side / 2, side * 7 / 8);
    for (int i = 0; i < line->count; i++)
        hill.radius = MIN(hill.radius, race_point_distance(hill.at, line->points[i].at));
    return (Hill){hill.at, hill.at, hill.radius};
}

/* A push never moves the first point, so the loop is rotated between rounds of them. */
static void swell(GenContext *context, int length)
{
    Centreline *line = context->plan;
    for (int round = 0; round < ROUNDS; round++) {
        race_centreline_rotate(line, random_between(&context->random, 0, line->count - 1));
        race_centreline_stretch(context, length - race_centreline_length(line));
    }
}

static void draw_compact_lap(GenContext *context, int length)
{
    Centreline *line = context->plan;
    Random *random = &context->random;
    draw_oval(line, scaled(length, random_between(random, 30, 50), 100), random);
    const int hills = one_in(random, 6) ? 0 : random_between(random, 1, MAX_HILLS);
    for (int i = 0; i < hills; i++)
        line->hills[i] = raise_hill(line, random);
    swell(context, length);
    memset(line->hills, 0, sizeof line->hills);
    if (race_centreline_length(line) < length - length / 8)
        swell(context, length);
    race_centreline_centre(line);
}

/* On a long grid the way out and the way back lie side by side, and a jumper may be going very
 * fast. A ridge between them is wider than he can clear with all the room there is beside it. */
static Hill raise_ridge(const Centreline *line)
{
    const Extent extent = race_centreline_extent(line);
    const FixedPoint size = point_difference(extent.low, extent.high);
    const int half = MIN(size.row, size.col) / 2;
    const FixedPoint inset = {half, half};
    const int leap = race_isqrt((int64_t)half * UNIT * 2) + UNIT / 2;
    const int radius = MIN(leap / 2 + line->gauge.thick,
                           half - centreline_margin(line, line->gauge.thick) - UNIT / 4);
    return (Hill){point_add(extent.low, inset), point_difference(inset, extent.high), radius};
}

static void draw_long_lap(GenContext *context, int length)
{
    Centreline *line = context->plan;
    draw_oval(line, length * 7 / 8, &context->random);
    if (!race_is_car(context->recipe->rules))
        line->hills[0] = raise_ridge(line);
    swell(context, length);
}

void race_grow_loop(GenContext *context, int length)
{
    if (style_is_long(context->recipe->size))
        draw_long_lap(context, length);
    else
        draw_compact_lap(context, length);
}
