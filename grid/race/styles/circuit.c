/* circuit: a closed course, pushed out of shape from an oval. The finish lies just behind the
 * start, across a barrier that is too wide to jump. */
#include <stdlib.h>
#include <string.h>

#include "grid/race/styles/bend.h"
#include "grid/race/styles/pave.h"
#include "grid/race/styles/traps.h"

enum { LEAST_BEADS = 7, ROUNDS = 6, BARRIER_TRIES = 8, FINE = 16 };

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

/* How badly the stretch before a bead would suit the lines, which are straight and lie along the
 * grid. On a long grid a jumper's barrier has to be at one end, where he cannot take a run at it.
 */
static int unfitness(const Recipe *recipe, Course *course, int index)
{
    const Disc from = *course_bead(course, index - 1), to = course->beads[index];
    const Point way = point_between(from.at, to.at);
    const bool car = race_is_car(recipe->rules);
    if (style_is_long(course->size) && !car) {
        const Point middle = point_scaled(far_corner(course->size), 1, 2);
        const Point out = point_between(middle, point_scaled(point_add(from.at, to.at), 1, 2));
        return -MAX(abs(out.row), abs(out.col));
    }
    const int slant = MIN(abs(way.row), abs(way.col)) + abs(to.radius - from.radius);
    return car && trap_wants_speed(recipe) ? slant - course_run_up(course, index) * 2 * UNIT
                                           : slant;
}

/* A car needs only a wall. A jumper is given more with each try, up to what he could clear with a
 * run-up of several beads. */
static int barrier_width(const Workshop *shop, int tries)
{
    const Course *course = shop->plan;
    if (race_is_car(shop->recipe->rules))
        return UNIT;
    const int leap = root((int64_t)course->gauge.stride * UNIT * 8);
    /* A large grid has few solves to spare, so it starts wide. */
    tries += MIN(root((int64_t)course->size.rows * course->size.cols) / 40, BARRIER_TRIES);
    const int width = leap * 5 / 9 + scaled(leap * 4 / 9, tries, BARRIER_TRIES - 1);
    return MIN(width, style_cap(shop->recipe) * UNIT);
}

static void place_lines(Workshop *shop, int barrier)
{
    Course *course = shop->plan;
    if (one_in(&shop->random, 2))
        course_reverse(course);
    int first = 0;
    for (int i = 0, least = INT32_MAX; i < course->count; i++) {
        const int luck = random_between(&shop->random, 0, course->gauge.stride / 3);
        const int cost = unfitness(shop->recipe, course, i) + luck;
        first = cost < least ? i : first;
        least = MIN(cost, least);
    }
    course_rotate(course, first);
    const Gauge gauge = course->gauge;
    const int samples = scaled(barrier + UNIT, gauge.samples, gauge.stride);
    course->head = samples / 2;
    course->tail = samples - course->head - 1;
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
static void swell(Course *course, int length, Random *random)
{
    for (int round = 0; round < ROUNDS; round++) {
        course_rotate(course, random_between(random, 0, course->count - 1));
        bend_to_length(course, length - course_length(course), random);
    }
}

static void draw_lap(Course *course, int length, Random *random)
{
    draw_oval(course, scaled(length, random_between(random, 30, 50), 100), random);
    const int hills = one_in(random, 6) ? 0 : random_between(random, 1, MAX_HILLS);
    for (int i = 0; i < hills; i++)
        course->hills[i] = raise_hill(course, random);
    swell(course, length, random);
    memset(course->hills, 0, sizeof course->hills);
    if (course_length(course) < length - length / 8)
        swell(course, length, random);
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

static void draw_long_lap(Course *course, int length, bool car, Random *random)
{
    draw_oval(course, length * 7 / 8, random);
    if (!car)
        course->hills[0] = raise_ridge(course);
    swell(course, length, random);
}

static void sketch(Workshop *shop)
{
    Course *course = shop->plan;
    const int share = trap_wants_speed(shop->recipe) ? 64 : random_between(&shop->random, 66, 88);
    const int lap = course_begin(shop, share, course_fine_stride(shop->recipe->size));
    const int length = lap + barrier_width(shop, 0);
    if (style_is_long(course->size))
        draw_long_lap(course, length, race_is_car(shop->recipe->rules), &shop->random);
    else
        draw_lap(course, length, &shop->random);
    for (int tries = 0; tries < BARRIER_TRIES; tries++) {
        place_lines(shop, barrier_width(shop, tries));
        if (pave_paint(shop) && !pave_can_skip_middle(shop))
            return;
    }
}

static void edit(Workshop *shop, const Solution *now)
{
    const int shortfall = course_shortfall(shop, now);
    if (abs(shortfall) > FAR_OFF || (shortfall && !one_in(&shop->random, 3)))
        bend_to_length(shop->plan, shortfall, &shop->random);
    else
        bend_nudge(shop->plan, &shop->random);
}

static unsigned flaws(Workshop *shop, const Solution *solution)
{
    return pave_is_cheated(shop, solution) ? FLAW_FATAL : 0;
}

static Scope scope(const Recipe *recipe)
{
    return course_scope(recipe, 7);
}

const Style circuit_style = {
    .name = "circuit",
    .summary = "one lap of a closed course, with the finish just behind the start",
    .least_side = 8,
    .scope = scope,
    .sketch = sketch,
    .edit = edit,
    .spoil = damage_narrow_track,
    .paint = pave_paint,
    .flaws = flaws,
};
