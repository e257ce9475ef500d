#include "grid/race/styles/course.h"

#include <limits.h>
#include <stdlib.h>

enum {
    USUAL_STRIDE = 4 * UNIT,
    TIGHT_STRIDE = USUAL_STRIDE * 13 / 16, /* below this, a road is little more than a line */
    TINY_STRIDE = UNIT * 3 / 2,
    THINNEST = UNIT * 3 / 4, /* covers every square that the curve passes through */
    WIDEST = 16 * UNIT,

    APART = 3, /* beads this far apart on the string must keep clear of each other */
};

/* `value` times (size / usual) to the power 3/4: a large grid has larger features, and more. */
static int grown(int value, int size, int usual)
{
    const int64_t ratio = (int64_t)size * 1024 / usual;
    return scaled(value, root(ratio * root(ratio * 1024)), 1024);
}

/* A road can follow a narrow grid in wide, shallow bends. */
int course_usual_stride(GridSize size)
{
    const int side = MIN(root((int64_t)size.rows * size.cols), 2 * MIN(size.rows, size.cols));
    return MAX(grown(USUAL_STRIDE, side, USUAL_SIDE), TINY_STRIDE);
}

int course_fine_stride(GridSize size)
{
    return MAX(grown(TIGHT_STRIDE, style_side(size), USUAL_SIDE), TINY_STRIDE);
}

static int least_stride(GridSize size)
{
    const int fine = course_fine_stride(size);
    return MAX(fine * 5 / 8, MIN(fine, TIGHT_STRIDE));
}

static Gauge gauge_for(int stride)
{
    const int radius = stride <= USUAL_STRIDE
                           ? stride * 7 / 16
                           : MIN(grown(USUAL_STRIDE * 7 / 16, stride, USUAL_STRIDE), WIDEST);
    return (Gauge){.stride = stride,
                   .thin = MAX(radius * 5 / 8, clamped(radius * 7 / 8, THINNEST, UNIT + UNIT / 8)),
                   .thick = MAX(radius * 11 / 8, UNIT + UNIT / 8),
                   .verge = MAX(stride * 3 / 2 - 2 * radius, UNIT * 5 / 4),
                   .samples = 4 + stride / UNIT / 2};
}

/* About the longest course that fits the grid. */
static int capacity_of(GridSize size, int stride)
{
    return scaled(size.rows * size.cols, UNIT * UNIT * 4 / 7, stride);
}

/* A racer's speed on a winding road goes with the root of the size of its bends. */
static int speed_on(const Recipe *recipe, int stride)
{
    const int free_speed =
        root((int64_t)stride * UNIT) * (race_is_car(recipe->rules) ? 31 : 33) / 16;
    return MIN(free_speed, style_cap(recipe) * UNIT * 17 / 16);
}

/* A short race is all speeding up, and may cut across squares, so it goes further than it seems. */
static int length_for(const Recipe *recipe, int steps, int stride)
{
    const int speed = speed_on(recipe, stride), gears = speed / UNIT;
    const int length = scaled(style_run(steps, gears), speed, gears);
    return steps < 3 * gears ? length * 5 / 4 : length;
}

static int steps_for(const Recipe *recipe, int length, int stride)
{
    const int speed = speed_on(recipe, stride);
    return length / speed + speed / UNIT / 2 + 1;
}

static int room_for(GridSize size)
{
    const int stride = least_stride(size);
    return capacity_of(size, stride) / stride * 3 / 2 + 8;
}

Scope course_scope(const Recipe *recipe, int least_steps)
{
    const int stride = least_stride(recipe->size);
    const int most_steps = steps_for(recipe, capacity_of(recipe->size, stride), stride);
    return style_scope(recipe, sizeof(Course) + (size_t)room_for(recipe->size) * sizeof(Disc), 0,
                       (Range){(uint64_t)least_steps, (uint64_t)most_steps * 3 / 2 + 4});
}

/* A course that must be long is drawn finer, and so is one too short to bend at the usual stride.
 */
static int stride_for(const Recipe *recipe, int steps, int stride)
{
    const int least = least_stride(recipe->size);
    while (stride > least &&
           length_for(recipe, steps, stride) > capacity_of(recipe->size, stride) * 4 / 5)
        stride = MAX(stride * 15 / 16, least);
    while (stride > MIN(least, TIGHT_STRIDE) && length_for(recipe, steps, stride) < 8 * stride)
        stride = stride * 15 / 16;
    return stride;
}

int course_begin(Workshop *shop, int usual_share, int stride)
{
    const Recipe *recipe = shop->recipe;
    int length = scaled(capacity_of(recipe->size, stride), usual_share, 100);
    const int usual_steps = steps_for(recipe, length, stride);
    const int steps = style_aim(recipe, usual_steps);
    if (steps != usual_steps) {
        stride = stride_for(recipe, steps, stride);
        length = length_for(recipe, steps, stride);
    }
    *(Course *)shop->plan =
        (Course){.size = recipe->size, .gauge = gauge_for(stride), .room = room_for(recipe->size)};
    return length;
}

int course_shortfall(Workshop *shop, const Solution *now)
{
    const int steps = (int)now->answer.costs[0];
    const int missing = style_aim(shop->recipe, steps) - steps;
    if (!missing)
        return 0;
    /* Short of a whole step or beyond it, by chance, so that the answer is not passed for ever. */
    const int tenths = missing * 10 + random_between(&shop->random, -6, 6);
    return scaled(course_length(shop->plan), tenths, 10 * steps);
}

int course_length(const Course *course)
{
    int length = 0;
    for (int i = !course->closed; i < course->count; i++)
        length +=
            point_distance(course->beads[i ? i - 1 : course->count - 1].at, course->beads[i].at);
    return length;
}

static bool is_on_grid(const Course *course, Disc bead)
{
    const int margin = course_margin(course, bead.radius);
    const Point corner = far_corner(course->size);
    return MIN(bead.at.row, corner.row - bead.at.row) >= margin &&
           MIN(bead.at.col, corner.col - bead.at.col) >= margin;
}

/* The cosine of SHARPEST_TURN is a little over the root of 1/5. */
static bool bends_gently(const Course *course, int index)
{
    const int last = course->count - 1;
    if (!course->closed && (index == 0 || index == last))
        return true;
    const Point at = course->beads[index].at;
    const Point in = point_between(course->beads[index ? index - 1 : last].at, at);
    const Point out = point_between(at, course->beads[index < last ? index + 1 : 0].at);
    const int64_t along = point_dot(in, out);
    return along > 0 && 5 * along * along >= point_dot(in, in) * point_dot(out, out);
}

bool course_keeps_clear(const Course *course, int index)
{
    const Disc bead = course->beads[index];
    const int berth = bead.radius + course->gauge.verge;
    const int first = course->closed ? MAX(index + APART - course->count, 0) : 0;
    const int last = course->count - 1 - (course->closed ? MAX(APART - 1 - index, 0) : 0);
    for (int i = index - APART; i >= first; i--)
        if (points_are_within(bead.at, course->beads[i].at, berth + course->beads[i].radius))
            return false;
    for (int i = index + APART; i <= last; i++)
        if (points_are_within(bead.at, course->beads[i].at, berth + course->beads[i].radius))
            return false;
    return true;
}

static bool is_on_hill(Hill hill, Point at)
{
    const Point nearest = {clamped(at.row, hill.low.row, hill.high.row),
                           clamped(at.col, hill.low.col, hill.high.col)};
    return points_are_within(nearest, at, hill.radius);
}

bool course_bead_fits(const Course *course, int index)
{
    for (size_t i = 0; i < MAX_HILLS; i++)
        if (is_on_hill(course->hills[i], course->beads[index].at))
            return false;
    return is_on_grid(course, course->beads[index]) && bends_gently(course, index) &&
           course_keeps_clear(course, index);
}

int course_run_up(Course *course, int index)
{
    const int beads =
        MIN(RUN_UP * UNIT / course->gauge.stride, course->closed ? course->count / 2 : index);
    const Point way =
        point_between(course_bead(course, index - beads)->at, course->beads[index].at);
    return MAX(abs(way.row), abs(way.col)) / UNIT;
}

int course_next_radius(const Course *course, int radius, Random *random)
{
    const Gauge gauge = course->gauge;
    const int change = (gauge.thick - gauge.thin) / 2;
    return clamped(radius + random_between(random, -change, change), gauge.thin, gauge.thick);
}

static void reverse(Disc *beads, int count)
{
    for (int i = 0, k = count - 1; i < k; i++, k--) {
        const Disc bead = beads[i];
        beads[i] = beads[k];
        beads[k] = bead;
    }
}

void course_reverse(Course *course)
{
    reverse(course->beads, course->count);
    const int head = course->head;
    course->head = course->tail;
    course->tail = head;
}

void course_rotate(Course *course, int first)
{
    reverse(course->beads, first);
    reverse(course->beads + first, course->count - first);
    reverse(course->beads, course->count);
}

Extent course_extent(const Course *course)
{
    Extent extent = {{INT_MAX, INT_MAX}, {INT_MIN, INT_MIN}};
    for (int i = 0; i < course->count; i++)
        extent = extent_with(extent, course, course->beads[i]);
    return extent;
}

void course_centre(Course *course)
{
    const Extent extent = course_extent(course);
    const Point twice = point_between(point_add(extent.low, extent.high), far_corner(course->size));
    const Point shift = point_scaled(twice, 1, 2);
    for (int i = 0; i < course->count; i++)
        course->beads[i].at = point_add(course->beads[i].at, shift);
}
