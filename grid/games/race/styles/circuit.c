/* circuit: a closed course. The finish lies just behind the start, across a barrier that is too
 * wide to jump. */
#include <stdlib.h>

#include "grid/games/race/styles/centreline/edit.h"
#include "grid/games/race/styles/centreline/grow_loop.h"
#include "grid/games/race/styles/centreline/rasterize.h"
#include "grid/games/race/styles/centreline/scale.h"
#include "grid/games/race/styles/traps.h"

enum { LEAST_STEPS = 7, FEW_BEADS = 14, BARRIER_TRIES = 8 };

/* How badly the stretch before a bead would suit the lines, which are straight and lie along the
 * grid. On a longish grid a jumper's barrier goes at one end, where he cannot take a run at it. */
static int unfitness(const Recipe *recipe, Course *course, int index)
{
    const Disc from = *course_bead(course, index - 1), to = course->beads[index];
    const Point way = point_between(from.at, to.at);
    const bool car = race_is_car(recipe->rules);
    const GridSize size = course->size;
    if (4 * MAX(size.rows, size.cols) >= 7 * MIN(size.rows, size.cols) && !car) {
        const Point middle = point_scaled(far_corner(course->size), 1, 2);
        const Point out = point_between(middle, point_scaled(point_add(from.at, to.at), 1, 2));
        return MIN(abs(way.row), abs(way.col)) - MAX(abs(out.row), abs(out.col));
    }
    const int slant = MIN(abs(way.row), abs(way.col)) + abs(to.radius - from.radius);
    return car && trap_wants_speed(recipe) ? slant - course_run_up(course, index) * 2 * UNIT
                                           : slant;
}

/* A car needs only a wall, and a jumper what he could clear with a run-up of a few beads. Each try
 * gives more: the road runs on a little to meet its lines, and the run-up may be long. */
static int barrier_width(const Workshop *shop, int tries)
{
    const Course *course = shop->plan;
    const int wall = race_is_car(shop->recipe->rules) ? UNIT : style_cap(shop->recipe) * UNIT;
    const int run_out = scaled(course->gauge.thick - UNIT, tries, BARRIER_TRIES - 1);
    /* A large grid has few solves to spare, so it starts wide. */
    tries += MIN(root((int64_t)course->size.rows * course->size.cols) / 40, BARRIER_TRIES);
    const int leap = root((int64_t)course->gauge.stride * UNIT * 8);
    return MIN(leap * 5 / 9 + scaled(leap * 4 / 9, tries, BARRIER_TRIES - 1), wall + run_out);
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

static void sketch(Workshop *shop)
{
    const int share = trap_wants_speed(shop->recipe) ? 64 : random_between(&shop->random, 66, 88);
    const int lap = measure_begin(shop, share, measure_fine_stride(shop->recipe->size), FEW_BEADS);
    lap_draw(shop, lap + barrier_width(shop, 0));
    for (int tries = 0; tries < BARRIER_TRIES; tries++) {
        place_lines(shop, barrier_width(shop, tries));
        if (pave_paint(shop) && !pave_can_skip_middle(shop))
            return;
    }
}

static void edit(Workshop *shop, const Solution *now)
{
    const int shortfall = measure_shortfall(shop, now);
    if (abs(shortfall) > FAR_OFF || (shortfall && !one_in(&shop->random, 3)))
        bend_to_length(shop, shortfall);
    else
        bend_nudge(shop->plan, &shop->random);
}

static unsigned flaws(Workshop *shop, const Solution *solution)
{
    return pave_is_cheated(shop, solution) ? FLAW_FATAL : 0;
}

static Scope scope(const Recipe *recipe)
{
    return measure_scope(recipe, LEAST_STEPS);
}

const Style circuit_style = {
    .name = "circuit",
    .summary = "one lap of a closed course, with the finish just behind the start",
    .least_side = 8,
    .objection = trap_objection,
    .scope = scope,
    .sketch = sketch,
    .edit = edit,
    .spoil = damage_narrow_track,
    .paint = pave_paint,
    .flaws = flaws,
};
