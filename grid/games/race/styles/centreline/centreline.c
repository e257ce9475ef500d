#include "grid/games/race/styles/centreline/centreline.h"

#include <limits.h>
#include <stdlib.h>

/* Beads this far apart on the string must keep clear of each other. */
enum { APART = 3 };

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
