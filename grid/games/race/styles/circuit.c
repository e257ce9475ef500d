/* circuit: a closed centreline. The finish lies just behind the start, across a barrier that is too
 * wide to jump. */
#include <stdlib.h>

#include "grid/games/race/styles/centreline/edit.h"
#include "grid/games/race/styles/centreline/grow_loop.h"
#include "grid/games/race/styles/centreline/rasterize.h"
#include "grid/games/race/styles/centreline/scale.h"
#include "grid/games/race/styles/traps.h"

enum { MIN_STEPS = 7, FEW_POINTS = 14, BARRIER_TRIES = 8 };

/* How badly the stretch before a point would suit the lines, which are straight and lie along the
 * grid. On a longish grid a jumper's barrier goes at one end, where he cannot take a run at it. */
static int unfitness(const Recipe *recipe, Centreline *line, int index)
{
    const Disc from = *centreline_point(line, index - 1), to = line->points[index];
    const FixedPoint way = point_difference(from.at, to.at);
    const bool car = race_is_car(recipe->rules);
    const GridSize size = line->size;
    if (4 * MAX(size.rows, size.cols) >= 7 * MIN(size.rows, size.cols) && !car) {
        const FixedPoint middle = point_scaled(far_corner(line->size), 1, 2);
        const FixedPoint out =
            point_difference(middle, point_scaled(point_add(from.at, to.at), 1, 2));
        return MIN(abs(way.row), abs(way.col)) - MAX(abs(out.row), abs(out.col));
    }
    const int slant = MIN(abs(way.row), abs(way.col)) + abs(to.radius - from.radius);
    return car && race_trap_wants_speed(recipe)
               ? slant - race_centreline_run_up(line, index) * 2 * UNIT
               : slant;
}

/* A car needs only a wall, and a jumper what he could clear with a run-up of a few points. Each try
 * gives more: the road runs on a little to meet its lines, and the run-up may be long. */
static int barrier_width(const GenContext *context, int tries)
{
    const Centreline *line = context->plan;
    const int wall =
        race_is_car(context->recipe->rules) ? UNIT : race_style_cap(context->recipe) * UNIT;
    const int run_out = scaled(line->gauge.thick - UNIT, tries, BARRIER_TRIES - 1);
    /* A large grid has few solves to spare, so it starts wide. */
    tries += MIN(race_isqrt((int64_t)line->size.rows * line->size.cols) / 40, BARRIER_TRIES);
    const int leap = race_isqrt((int64_t)line->gauge.stride * UNIT * 8);
    return MIN(leap * 5 / 9 + scaled(leap * 4 / 9, tries, BARRIER_TRIES - 1), wall + run_out);
}

static void place_lines(GenContext *context, int barrier)
{
    Centreline *line = context->plan;
    if (one_in(&context->random, 2))
        race_centreline_reverse(line);
    int first = 0;
    for (int i = 0, min = INT32_MAX; i < line->count; i++) {
        const int luck = random_between(&context->random, 0, line->gauge.stride / 3);
        const int cost = unfitness(context->recipe, line, i) + luck;
        first = cost < min ? i : first;
        min = MIN(cost, min);
    }
    race_centreline_rotate(line, first);
    const Gauge gauge = line->gauge;
    const int samples = scaled(barrier + UNIT, gauge.samples, gauge.stride);
    line->head = samples / 2;
    line->tail = samples - line->head - 1;
}

static void sketch(GenContext *context)
{
    const int share =
        race_trap_wants_speed(context->recipe) ? 64 : random_between(&context->random, 66, 88);
    const int lap =
        race_scale_begin(context, share, race_scale_fine_stride(context->recipe->size), FEW_POINTS);
    race_grow_loop(context, lap + barrier_width(context, 0));
    for (int tries = 0; tries < BARRIER_TRIES; tries++) {
        place_lines(context, barrier_width(context, tries));
        if (race_rasterize(context) && !race_can_skip_middle(context))
            return;
    }
}

static void edit(GenContext *context, const Solution *now)
{
    const int shortfall = race_scale_shortfall(context, now);
    if (abs(shortfall) > FAR_OFF || (shortfall && !one_in(&context->random, 3)))
        race_centreline_stretch(context, shortfall);
    else
        race_centreline_nudge(context->plan, &context->random);
}

static unsigned flaws(GenContext *context, const Solution *solution)
{
    return race_has_shortcut(context, solution) ? FLAW_FATAL : 0;
}

static StyleLimits limits(const Recipe *recipe)
{
    return race_scale_limits(recipe, MIN_STEPS);
}

const Style race_circuit_style = {
    .name = "circuit",
    .summary = "one lap of a closed course, with the finish just behind the start",
    .min_side = 8,
    .objection = race_trap_objection,
    .limits = limits,
    .sketch = sketch,
    .edit = edit,
    .spoil = race_cuts_add_narrow,
    .paint = race_rasterize,
    .flaws = flaws,
};
