/* road: one open centreline, from a start line to a finish line. */
#include <stdlib.h>

#include "grid/games/race/styles/centreline/edit.h"
#include "grid/games/race/styles/centreline/grow_open.h"
#include "grid/games/race/styles/centreline/rasterize.h"
#include "grid/games/race/styles/centreline/scale.h"
#include "grid/games/race/styles/traps.h"

enum {
    MIN_POINTS = 3,
    FEW_POINTS = 8,
    SKETCH_TRIES = 12,
    FAST_SKETCH_TRIES = 100,
    FAST_RUN_UP = 22
};

/* The lesser of a centreline's greatest bend to the left and its greatest to the right, in percent
 * of a radian, near enough. A plain hook has next to nothing, however it wobbles. */
static int counter_turn(const Centreline *line)
{
    int64_t left = 0, right = 0, max_left = 0, max_right = 0;
    for (int i = 2; i < line->count; i++) {
        const FixedPoint in = point_difference(line->points[i - 2].at, line->points[i - 1].at);
        const FixedPoint out = point_difference(line->points[i - 1].at, line->points[i].at);
        const int64_t turn = point_dot((FixedPoint){-in.col, in.row}, out);
        left = MAX(left + turn, 0);
        right = MAX(right - turn, 0);
        max_left = MAX(max_left, left);
        max_right = MAX(max_right, right);
    }
    return (int)(100 * MIN(max_left, max_right) / line->gauge.stride / line->gauge.stride);
}

static int counter_turn_wanted(const Centreline *line)
{
    return MIN(16 * (line->count - MIN_POINTS), 220);
}

/* A road should use the grid, and bend both ways. */
static bool is_shapely(const Centreline *line)
{
    const Extent extent = race_centreline_extent(line);
    const FixedPoint size = point_difference(extent.low, extent.high),
                     corner = far_corner(line->size);
    const int length = (line->count - 1) * line->gauge.stride;
    return style_is_long(line->size) ||
           (size.row + size.col >= MIN((corner.row + corner.col) * 7 / 8, length * 13 / 16) &&
            counter_turn(line) >= counter_turn_wanted(line));
}

/* Some roads are broad with few bends, and some narrower with more. */
static int choose_stride(GenContext *context)
{
    const int usual = race_scale_usual_stride(context->recipe->size);
    return random_between(&context->random,
                          MAX(usual * 7 / 8, race_scale_fine_stride(context->recipe->size)), usual);
}

static bool ends_fast(Centreline *line)
{
    return race_centreline_run_up(line, line->count - 1) >= FAST_RUN_UP;
}

static void sketch(GenContext *context)
{
    const Recipe *recipe = context->recipe;
    Centreline *line = context->plan;
    const int share = style_is_long(recipe->size) ? 100 : random_between(&context->random, 64, 82);
    const int length = race_scale_begin(context, share, choose_stride(context), FEW_POINTS);
    const int stride = line->gauge.stride;
    const int goal = MAX((length + stride / 2) / stride + 1, MIN_POINTS);
    const bool fast = race_trap_wants_speed(recipe);
    for (int tries = fast ? FAST_SKETCH_TRIES : SKETCH_TRIES; tries > 0; tries--) {
        race_grow_open_start(line, &context->random);
        race_grow_open(context, goal);
        if (one_in(&context->random, 2))
            race_centreline_reverse(line);
        if (fast ? ends_fast(line) : is_shapely(line))
            break;
    }
    for (int end = 0; end < 2; end++) {
        race_grow_open_square_off(line);
        race_centreline_reverse(line);
    }
}

/* Moves the finish line by `change` samples, adding points or dropping them as need be. */
static void move_finish(GenContext *context, int change)
{
    Centreline *line = context->plan;
    const int samples = line->gauge.samples;
    const int end =
        MAX(line->count * samples - line->tail + change, MIN_POINTS * samples - samples + 1);
    const int goal = (end + samples - 1) / samples;
    line->count = MIN(line->count, goal);
    race_grow_open(context, goal);
    line->tail = MAX(line->count * samples - end, 0);
    if (line->count < goal)
        race_centreline_stretch(context, (goal - line->count) * line->gauge.stride);
}

static void edit(GenContext *context, const Solution *now)
{
    Centreline *line = context->plan;
    const int shortfall = race_scale_shortfall(context, now);
    if (abs(shortfall) > FAR_OFF || (shortfall && !one_in(&context->random, 4))) {
        move_finish(context, scaled(shortfall, line->gauge.samples, line->gauge.stride));
    } else if (one_in(&context->random, 6)) {
        int *end = one_in(&context->random, 2) ? &line->head : &line->tail;
        *end = random_between(&context->random, 0, line->gauge.samples - 1);
    } else {
        race_centreline_nudge(line, &context->random);
    }
}

/* Edits must not iron the bends out of a road that has room for them. */
static unsigned flaws(GenContext *context, const Solution *solution)
{
    const Centreline *line = context->plan;
    if (race_has_shortcut(context, solution))
        return FLAW_FATAL;
    if (MIN(line->size.rows, line->size.cols) < FRAMED_SIDE ||
        race_trap_wants_speed(context->recipe))
        return 0;
    return (unsigned)MAX(counter_turn_wanted(line) * 3 / 4 - counter_turn(line), 0);
}

static StyleLimits limits(const Recipe *recipe)
{
    return race_scale_limits(recipe, 3);
}

const Style race_road_style = {
    .name = "road",
    .summary = "a winding road from a start line to a finish line",
    .min_side = 5,
    .objection = race_trap_objection,
    .limits = limits,
    .sketch = sketch,
    .edit = edit,
    .spoil = race_cuts_add_narrow,
    .paint = race_rasterize,
    .flaws = flaws,
};
