/* road: one open course, from a start line to a finish line. */
#include <stdlib.h>

#include "grid/games/race/styles/centreline/edit.h"
#include "grid/games/race/styles/centreline/grow_open.h"
#include "grid/games/race/styles/centreline/rasterize.h"
#include "grid/games/race/styles/centreline/scale.h"
#include "grid/games/race/styles/traps.h"

enum {
    LEAST_BEADS = 3,
    FEW_BEADS = 8,
    SKETCH_TRIES = 12,
    FAST_SKETCH_TRIES = 100,
    FAST_RUN_UP = 22
};

/* The lesser of a course's greatest bend to the left and its greatest to the right, in percent of a
 * radian, near enough. A plain hook has next to nothing, however it wobbles. */
static int counter_turn(const Course *course)
{
    int64_t left = 0, right = 0, most_left = 0, most_right = 0;
    for (int i = 2; i < course->count; i++) {
        const Point in = point_between(course->beads[i - 2].at, course->beads[i - 1].at);
        const Point out = point_between(course->beads[i - 1].at, course->beads[i].at);
        const int64_t turn = point_dot((Point){-in.col, in.row}, out);
        left = MAX(left + turn, 0);
        right = MAX(right - turn, 0);
        most_left = MAX(most_left, left);
        most_right = MAX(most_right, right);
    }
    return (int)(100 * MIN(most_left, most_right) / course->gauge.stride / course->gauge.stride);
}

static int counter_turn_wanted(const Course *course)
{
    return MIN(16 * (course->count - LEAST_BEADS), 220);
}

/* A road should use the page, and bend both ways. */
static bool is_shapely(const Course *course)
{
    const Extent extent = course_extent(course);
    const Point size = point_between(extent.low, extent.high), page = far_corner(course->size);
    const int length = (course->count - 1) * course->gauge.stride;
    return style_is_long(course->size) ||
           (size.row + size.col >= MIN((page.row + page.col) * 7 / 8, length * 13 / 16) &&
            counter_turn(course) >= counter_turn_wanted(course));
}

/* Some roads are broad with few bends, and some narrower with more. */
static int choose_stride(Workshop *shop)
{
    const int usual = measure_usual_stride(shop->recipe->size);
    return random_between(&shop->random,
                          MAX(usual * 7 / 8, measure_fine_stride(shop->recipe->size)), usual);
}

static bool ends_fast(Course *course)
{
    return course_run_up(course, course->count - 1) >= FAST_RUN_UP;
}

static void sketch(Workshop *shop)
{
    const Recipe *recipe = shop->recipe;
    Course *course = shop->plan;
    const int share = style_is_long(recipe->size) ? 100 : random_between(&shop->random, 64, 82);
    const int length = measure_begin(shop, share, choose_stride(shop), FEW_BEADS);
    const int stride = course->gauge.stride;
    const int goal = MAX((length + stride / 2) / stride + 1, LEAST_BEADS);
    const bool fast = trap_wants_speed(recipe);
    for (int tries = fast ? FAST_SKETCH_TRIES : SKETCH_TRIES; tries > 0; tries--) {
        pencil_put_down(course, &shop->random);
        pencil_draw(shop, goal);
        if (one_in(&shop->random, 2))
            course_reverse(course);
        if (fast ? ends_fast(course) : is_shapely(course))
            break;
    }
    for (int end = 0; end < 2; end++) {
        pencil_square_off(course);
        course_reverse(course);
    }
}

/* Moves the finish line by `change` samples, adding beads or dropping them as need be. */
static void move_finish(Workshop *shop, int change)
{
    Course *course = shop->plan;
    const int samples = course->gauge.samples;
    const int end =
        MAX(course->count * samples - course->tail + change, LEAST_BEADS * samples - samples + 1);
    const int goal = (end + samples - 1) / samples;
    course->count = MIN(course->count, goal);
    pencil_draw(shop, goal);
    course->tail = MAX(course->count * samples - end, 0);
    if (course->count < goal)
        bend_to_length(shop, (goal - course->count) * course->gauge.stride);
}

static void edit(Workshop *shop, const Solution *now)
{
    Course *course = shop->plan;
    const int shortfall = measure_shortfall(shop, now);
    if (abs(shortfall) > FAR_OFF || (shortfall && !one_in(&shop->random, 4))) {
        move_finish(shop, scaled(shortfall, course->gauge.samples, course->gauge.stride));
    } else if (one_in(&shop->random, 6)) {
        int *end = one_in(&shop->random, 2) ? &course->head : &course->tail;
        *end = random_between(&shop->random, 0, course->gauge.samples - 1);
    } else {
        bend_nudge(course, &shop->random);
    }
}

/* Edits must not iron the bends out of a road that has room for them. */
static unsigned flaws(Workshop *shop, const Solution *solution)
{
    const Course *course = shop->plan;
    if (pave_is_cheated(shop, solution))
        return FLAW_FATAL;
    if (MIN(course->size.rows, course->size.cols) < FRAMED_SIDE || trap_wants_speed(shop->recipe))
        return 0;
    return (unsigned)MAX(counter_turn_wanted(course) * 3 / 4 - counter_turn(course), 0);
}

static Scope scope(const Recipe *recipe)
{
    return measure_scope(recipe, 3);
}

const Style road_style = {
    .name = "road",
    .summary = "a winding road from a start line to a finish line",
    .least_side = 5,
    .objection = trap_objection,
    .scope = scope,
    .sketch = sketch,
    .edit = edit,
    .spoil = damage_narrow_track,
    .paint = pave_paint,
    .flaws = flaws,
};
