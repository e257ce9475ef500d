#include "grid/games/race/styles/centreline/grow_loop.h"

#include <string.h>

#include "grid/games/race/styles/centreline/edit.h"

enum { LEAST_BEADS = 7, ROUNDS = 6, FINE = 16 /* parts of an angle */ };

/* Two straights of length `straight`, joined by half circles; `along` runs from 0 to its length. */
static Point on_oval(int along, int straight, int radius)
{
    const int arc = radius * 355 / 113, half = straight + arc;
    const int side = along < half ? 1 : -1;
    along %= half;
    Point at = {-radius, along - straight / 2};
    if (along > straight) {
        const int angle = scaled(along - straight, FINE * FULL_TURN / 2, arc);
        const Point from = point_turned((Point){-radius, 0}, angle / FINE);
        const Point to = point_turned((Point){-radius, 0}, angle / FINE + 1);
        at = point_add(from, point_scaled(point_between(from, to), angle % FINE, FINE));
        at.col += straight / 2;
    }
    return point_scaled(at, side, 1);
}

/* An oval of no more than `length`, in the proportions of the grid as far as it can be. */
static void draw_oval(Course *course, int length, Random *random)
{
    const Gauge gauge = course->gauge;
    const Point page = far_corner(course->size);
    const int margin = 2 * course_margin(course, gauge.thick) + UNIT / 8;
    const int width = MIN(page.row, page.col) - margin, span = MAX(page.row, page.col) - margin;
    const int fullest = 2 * span + width * 8 / 7;

    const int slimness = random_between(random, 40, 100);
    const int wanted = style_is_long(course->size)
                           ? width / 2
                           : scaled(width * slimness / 200, MIN(length, fullest), fullest);
    const int radius = MIN(MAX(MIN(wanted, length / 7), gauge.stride * 9 / 8), width / 2);
    const int arc = radius * 355 / 113;
    const int straight = clamped(length / 2 - arc, 0, span - 2 * radius);
    const int around = 2 * (straight + arc);
    course->closed = true;
    course->count = clamped(around / gauge.stride, LEAST_BEADS, course->room);
    int thickness = random_between(random, gauge.thin, gauge.thick);
    for (int i = 0; i < course->count; i++) {
        const Point at = on_oval(scaled(around, i, course->count), straight, radius);
        thickness = course_next_radius(course, thickness, random);
        course->beads[i] = (Disc){page.row > page.col ? (Point){at.col, at.row} : at, thickness};
    }
    course_centre(course);
}

/* An oval that swells freely ends up as a dog's bone, in all four corners. A hill in a corner, or
 * now and then along a side, makes it a triangle, an L or an S. */
static Hill raise_hill(const Course *course, Random *random)
{
    const Point page = far_corner(course->size);
    const int side = MIN(page.row, page.col);
    Disc hill = {.at = random_point(random, course->size, 0)};
    const int along = random_between(random, 0, 5);
    if (along != 0)
        hill.at.row = hill.at.row < page.row / 2 ? 0 : page.row;
    if (along != 1)
        hill.at.col = hill.at.col < page.col / 2 ? 0 : page.col;
    hill.radius = random_between(random, side / 2, side * 7 / 8);
    for (int i = 0; i < course->count; i++)
        hill.radius = MIN(hill.radius, point_distance(hill.at, course->beads[i].at));
    return (Hill){hill.at, hill.at, hill.radius};
}

/* A push never moves the first bead, so the string is turned round between rounds of them. */
static void swell(Workshop *shop, int length)
{
    Course *course = shop->plan;
    for (int round = 0; round < ROUNDS; round++) {
        course_rotate(course, random_between(&shop->random, 0, course->count - 1));
        bend_to_length(shop, length - course_length(course));
    }
}

static void draw_compact_lap(Workshop *shop, int length)
{
    Course *course = shop->plan;
    Random *random = &shop->random;
    draw_oval(course, scaled(length, random_between(random, 30, 50), 100), random);
    const int hills = one_in(random, 6) ? 0 : random_between(random, 1, MAX_HILLS);
    for (int i = 0; i < hills; i++)
        course->hills[i] = raise_hill(course, random);
    swell(shop, length);
    memset(course->hills, 0, sizeof course->hills);
    if (course_length(course) < length - length / 8)
        swell(shop, length);
    course_centre(course);
}

/* On a long grid the way out and the way back lie side by side, and a jumper may be going very
 * fast. A ridge between them is wider than he can clear with all the room there is beside it. */
static Hill raise_ridge(const Course *course)
{
    const Extent extent = course_extent(course);
    const Point size = point_between(extent.low, extent.high);
    const int half = MIN(size.row, size.col) / 2;
    const Point inset = {half, half};
    const int leap = root((int64_t)half * UNIT * 2) + UNIT / 2;
    const int radius = MIN(leap / 2 + course->gauge.thick,
                           half - course_margin(course, course->gauge.thick) - UNIT / 4);
    return (Hill){point_add(extent.low, inset), point_between(inset, extent.high), radius};
}

static void draw_long_lap(Workshop *shop, int length)
{
    Course *course = shop->plan;
    draw_oval(course, length * 7 / 8, &shop->random);
    if (!race_is_car(shop->recipe->rules))
        course->hills[0] = raise_ridge(course);
    swell(shop, length);
}

void lap_draw(Workshop *shop, int length)
{
    if (style_is_long(shop->recipe->size))
        draw_long_lap(shop, length);
    else
        draw_compact_lap(shop, length);
}
