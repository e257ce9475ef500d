#include "grid/games/race/styles/centreline/centreline.h"

#include <limits.h>
#include <stdlib.h>

/* Points this far apart along the line must keep clear of each other. */
enum { APART = 3 };

int race_centreline_length(const Centreline *line)
{
    int length = 0;
    for (int i = !line->closed; i < line->count; i++)
        length +=
            race_point_distance(line->points[i ? i - 1 : line->count - 1].at, line->points[i].at);
    return length;
}

static bool is_on_grid(const Centreline *line, Disc point)
{
    const int margin = centreline_margin(line, point.radius);
    const FixedPoint corner = far_corner(line->size);
    return MIN(point.at.row, corner.row - point.at.row) >= margin &&
           MIN(point.at.col, corner.col - point.at.col) >= margin;
}

/* The cosine of SHARPEST_TURN is a little over the root of 1/5. */
static bool is_gentle(FixedPoint before, FixedPoint at, FixedPoint after)
{
    const FixedPoint in = point_difference(before, at), out = point_difference(at, after);
    const int64_t along = point_dot(in, out);
    return along > 0 && 5 * along * along >= point_dot(in, in) * point_dot(out, out);
}

static bool bends_gently(const Centreline *line, int index)
{
    const int last = line->count - 1;
    if (!line->closed && (index == 0 || index == last))
        return true;
    return is_gentle(line->points[index ? index - 1 : last].at, line->points[index].at,
                     line->points[index < last ? index + 1 : 0].at);
}

bool race_centreline_keeps_clear(const Centreline *line, int index)
{
    const Disc point = line->points[index];
    const int clearance = point.radius + line->gauge.verge;
    const int first = line->closed ? MAX(index + APART - line->count, 0) : 0;
    const int last = line->count - 1 - (line->closed ? MAX(APART - 1 - index, 0) : 0);
    for (int i = index - APART; i >= first; i--)
        if (points_are_within(point.at, line->points[i].at, clearance + line->points[i].radius))
            return false;
    for (int i = index + APART; i <= last; i++)
        if (points_are_within(point.at, line->points[i].at, clearance + line->points[i].radius))
            return false;
    return true;
}

static bool is_on_hill(Hill hill, FixedPoint at)
{
    const FixedPoint nearest = {clamped(at.row, hill.low.row, hill.high.row),
                                clamped(at.col, hill.low.col, hill.high.col)};
    return points_are_within(nearest, at, hill.radius);
}

static bool has_ground(const Centreline *line, Disc point)
{
    for (size_t i = 0; i < MAX_HILLS; i++)
        if (is_on_hill(line->hills[i], point.at))
            return false;
    return is_on_grid(line, point);
}

bool race_centreline_point_fits(const Centreline *line, int index)
{
    return has_ground(line, line->points[index]) && bends_gently(line, index) &&
           race_centreline_keeps_clear(line, index);
}

bool race_centreline_might_fit(const Centreline *line, const Disc *points, int count)
{
    for (int i = 1; i < count - 1; i++)
        if (!is_gentle(points[i - 1].at, points[i].at, points[i + 1].at) ||
            !has_ground(line, points[i]))
            return false;
    return true;
}

int race_centreline_run_up(Centreline *line, int index)
{
    const int points =
        MIN(RUN_UP * UNIT / line->gauge.stride, line->closed ? line->count / 2 : index);
    const FixedPoint way =
        point_difference(centreline_point(line, index - points)->at, line->points[index].at);
    return MAX(abs(way.row), abs(way.col)) / UNIT;
}

int race_centreline_next_radius(const Centreline *line, int radius, Random *random)
{
    const Gauge gauge = line->gauge;
    const int change = (gauge.thick - gauge.thin) / 2;
    return clamped(radius + random_between(random, -change, change), gauge.thin, gauge.thick);
}

static void reverse(Disc *points, int count)
{
    for (int i = 0, k = count - 1; i < k; i++, k--) {
        const Disc point = points[i];
        points[i] = points[k];
        points[k] = point;
    }
}

void race_centreline_reverse(Centreline *line)
{
    reverse(line->points, line->count);
    const int head = line->head;
    line->head = line->tail;
    line->tail = head;
}

void race_centreline_rotate(Centreline *line, int first)
{
    reverse(line->points, first);
    reverse(line->points + first, line->count - first);
    reverse(line->points, line->count);
}

Extent race_centreline_extent(const Centreline *line)
{
    Extent extent = {{INT_MAX, INT_MAX}, {INT_MIN, INT_MIN}};
    for (int i = 0; i < line->count; i++)
        extent = extent_with(extent, line, line->points[i]);
    return extent;
}

void race_centreline_centre(Centreline *line)
{
    const Extent extent = race_centreline_extent(line);
    const FixedPoint twice =
        point_difference(point_add(extent.low, extent.high), far_corner(line->size));
    const FixedPoint shift = point_scaled(twice, 1, 2);
    for (int i = 0; i < line->count; i++)
        line->points[i].at = point_add(line->points[i].at, shift);
}
