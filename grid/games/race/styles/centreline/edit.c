/* Every edit is a random trial, which is undone unless all the points still fit. The length is
 * changed by bulging a stretch sideways, and then spacing its points evenly again. */
#include "grid/games/race/styles/centreline/edit.h"

#include <stdlib.h>
#include <string.h>

enum {
    NUDGE_TRIES = 20,
    MAX_REACH = 8, /* points on each side of a push that move with it */
    MAX_STRETCH = 4 * MAX_REACH,
    PUSHES_PER_POINT = 24,
    MAX_PUSHES = 5000,
};

static bool points_fit(const Centreline *line, int first, int last)
{
    for (int i = first; i <= last; i++)
        if ((line->closed || (i >= 0 && i < line->count)) &&
            !race_centreline_point_fits(line, (i + line->count) % line->count))
            return false;
    return true;
}

static bool is_well_spaced(Centreline *line, int index)
{
    const int stride = line->gauge.stride;
    for (int side = -1; side <= 1; side += 2) {
        if (!line->closed && (index + side < 0 || index + side == line->count))
            continue;
        const FixedPoint here = line->points[index].at,
                         there = centreline_point(line, index + side)->at;
        if (points_are_within(here, there, stride * 5 / 8) ||
            !points_are_within(here, there, stride * 11 / 8))
            return false;
    }
    return true;
}

void race_centreline_nudge(Centreline *line, Random *random)
{
    for (int tries = 0; tries < NUDGE_TRIES; tries++) {
        const int index = random_between(random, 0, line->count - 1);
        Disc *point = &line->points[index];
        const Disc before = *point;
        const int distance = random_between(random, UNIT / 2, UNIT + line->gauge.thin / 2);
        point->at = point_add(point->at, race_random_vector(random, distance));
        point->radius = race_centreline_next_radius(line, point->radius, random);
        if (is_well_spaced(line, index) && points_fit(line, index - 1, index + 1))
            return;
        *point = before;
    }
}

/* A copy of some consecutive points of a centreline. */
typedef struct {
    Disc points[MAX_STRETCH];
    int count;
} Stretch;

static int length_through(const Disc *points, int count)
{
    int length = 0;
    for (int i = 1; i < count; i++)
        length += race_point_distance(points[i - 1].at, points[i].at);
    return length;
}

/* The middle moves most, and the ends not at all. */
static void push_points(const Disc *points, int count, FixedPoint push, Stretch *moved)
{
    const int half = count / 2, whole = half * half * half * half;
    moved->count = count;
    for (int i = 0; i < count; i++) {
        const int nearness = half * half - (i - half) * (i - half);
        moved->points[i] =
            (Disc){point_add(points[i].at, point_scaled(push, nearness * nearness, whole)),
                   points[i].radius};
    }
}

static Disc disc_between(Disc from, Disc to, int times, int over)
{
    return (Disc){point_add(from.at, point_scaled(point_difference(from.at, to.at), times, over)),
                  from.radius + scaled(to.radius - from.radius, times, over)};
}

/* The same line between the same ends, with points about a stride apart. */
static void respace(const Stretch *stretch, int stride, Stretch *even)
{
    int gaps[MAX_STRETCH], length = 0;
    for (int i = 1; i < stretch->count; i++) {
        gaps[i] = race_point_distance(stretch->points[i - 1].at, stretch->points[i].at);
        length += gaps[i];
    }
    const int parts = clamped((length + stride / 2) / stride, 1, MAX_STRETCH - 1);
    int count = 0;
    even->points[count++] = stretch->points[0];
    for (int i = 1, passed = 0; i < stretch->count; passed += gaps[i++])
        for (int at; count < parts && (at = length * count / parts) < passed + gaps[i];)
            even->points[count++] =
                disc_between(stretch->points[i - 1], stretch->points[i], at - passed, gaps[i]);
    even->points[count++] = stretch->points[stretch->count - 1];
    even->count = count;
}

static void splice(Centreline *line, int first, int count, const Stretch *stretch)
{
    Disc *at = &line->points[first];
    memmove(at + stretch->count, at + count, (size_t)(line->count - first - count) * sizeof *at);
    memcpy(at, stretch->points, (size_t)stretch->count * sizeof *at);
    line->count += stretch->count - count;
}

/* Returns the length gained: of the sign of `change`, or 0 if the push was taken back. */
static int try_push(Centreline *line, int change, Random *random)
{
    const int reach = random_between(random, 1, clamped(line->count / 8 + 1, 1, MAX_REACH));
    Stretch old, moved, new;
    old.count = 2 * reach + 3;
    if (old.count > line->count)
        return 0;
    const int first = random_between(random, 0, line->count - old.count);
    const int force =
        random_between(random, line->gauge.stride / 4, line->gauge.stride * (reach + 1) / 2);
    const Disc *points = &line->points[first];
    push_points(points, old.count, race_random_vector(random, force), &moved);
    respace(&moved, line->gauge.stride, &new);
    if (!race_centreline_might_fit(line, new.points, new.count))
        return 0;
    const int gain = length_through(new.points, new.count) - length_through(points, old.count);
    const int count = line->count + new.count - old.count;
    if ((gain > 0) != (change > 0) || abs(gain) > 2 * abs(change) || count > line->capacity ||
        count < 5)
        return 0;
    memcpy(old.points, points, (size_t)old.count * sizeof *points);
    splice(line, first, old.count, &new);
    if (points_fit(line, first, first + new.count - 1))
        return gain;
    splice(line, first, new.count, &old);
    return 0;
}

void race_centreline_stretch(GenContext *context, int change)
{
    Centreline *line = context->plan;
    const int points = line->count + abs(change) / line->gauge.stride;
    const int max = MIN(points * PUSHES_PER_POINT, MAX_PUSHES), sign = change > 0 ? 1 : -1;
    int tries = 0;
    for (; tries < max && change * sign > UNIT / 2; tries++)
        change -= try_push(line, change, &context->random);
    race_style_charge(context, tries);
}
