#include "grid/games/race/styles/centreline/edit.h"

#include <stdlib.h>
#include <string.h>

enum {
    NUDGE_TRIES = 20,
    MAX_REACH = 8, /* beads on each side of a push that move with it */
    MAX_STRETCH = 4 * MAX_REACH,
    PUSHES_PER_BEAD = 24,
    MOST_PUSHES = 5000,
};

static bool beads_fit(const Course *course, int first, int last)
{
    for (int i = first; i <= last; i++)
        if ((course->closed || (i >= 0 && i < course->count)) &&
            !course_bead_fits(course, (i + course->count) % course->count))
            return false;
    return true;
}

static bool is_well_spaced(Course *course, int index)
{
    const int stride = course->gauge.stride;
    for (int side = -1; side <= 1; side += 2) {
        if (!course->closed && (index + side < 0 || index + side == course->count))
            continue;
        const Point here = course->beads[index].at, there = course_bead(course, index + side)->at;
        if (points_are_within(here, there, stride * 5 / 8) ||
            !points_are_within(here, there, stride * 11 / 8))
            return false;
    }
    return true;
}

void bend_nudge(Course *course, Random *random)
{
    for (int tries = 0; tries < NUDGE_TRIES; tries++) {
        const int index = random_between(random, 0, course->count - 1);
        Disc *bead = &course->beads[index];
        const Disc before = *bead;
        const int distance = random_between(random, UNIT / 2, UNIT + course->gauge.thin / 2);
        bead->at = point_add(bead->at, random_vector(random, distance));
        bead->radius = course_next_radius(course, bead->radius, random);
        if (is_well_spaced(course, index) && beads_fit(course, index - 1, index + 1))
            return;
        *bead = before;
    }
}

/* Some beads in a row, apart from their course. */
typedef struct {
    Disc beads[MAX_STRETCH];
    int count;
} Stretch;

static int stretch_length(const Stretch *stretch)
{
    int length = 0;
    for (int i = 1; i < stretch->count; i++)
        length += point_distance(stretch->beads[i - 1].at, stretch->beads[i].at);
    return length;
}

/* The middle moves most, and the ends not at all. */
static Stretch pushed(Stretch stretch, Point push)
{
    const int half = stretch.count / 2, whole = half * half * half * half;
    for (int i = 0; i < stretch.count; i++) {
        const int nearness = half * half - (i - half) * (i - half);
        stretch.beads[i].at =
            point_add(stretch.beads[i].at, point_scaled(push, nearness * nearness, whole));
    }
    return stretch;
}

static Disc disc_between(Disc from, Disc to, int times, int over)
{
    return (Disc){point_add(from.at, point_scaled(point_between(from.at, to.at), times, over)),
                  from.radius + scaled(to.radius - from.radius, times, over)};
}

/* The same line between the same ends, with beads about a stride apart. */
static Stretch respaced(const Stretch *stretch, int stride)
{
    const int length = stretch_length(stretch);
    const int gaps = clamped((length + stride / 2) / stride, 1, MAX_STRETCH - 1);
    Stretch even = {.beads = {stretch->beads[0]}, .count = 1};
    for (int i = 1, passed = 0; i < stretch->count; i++) {
        const Disc from = stretch->beads[i - 1], to = stretch->beads[i];
        const int gap = point_distance(from.at, to.at);
        for (int at; even.count < gaps && (at = length * even.count / gaps) < passed + gap;)
            even.beads[even.count++] = disc_between(from, to, at - passed, gap);
        passed += gap;
    }
    even.beads[even.count++] = stretch->beads[stretch->count - 1];
    return even;
}

static void splice(Course *course, int first, int count, const Stretch *stretch)
{
    Disc *at = &course->beads[first];
    memmove(at + stretch->count, at + count, (size_t)(course->count - first - count) * sizeof *at);
    memcpy(at, stretch->beads, (size_t)stretch->count * sizeof *at);
    course->count += stretch->count - count;
}

/* Returns the length gained: of the sign of `change`, or 0 if the push was taken back. */
static int try_push(Course *course, int change, Random *random)
{
    const int reach = random_between(random, 1, clamped(course->count / 8 + 1, 1, MAX_REACH));
    Stretch old = {.count = 2 * reach + 3};
    if (old.count > course->count)
        return 0;
    const int first = random_between(random, 0, course->count - old.count);
    memcpy(old.beads, &course->beads[first], (size_t)old.count * sizeof *old.beads);
    const int force =
        random_between(random, course->gauge.stride / 4, course->gauge.stride * (reach + 1) / 2);
    const Stretch moved = pushed(old, random_vector(random, force));
    const Stretch new = respaced(&moved, course->gauge.stride);
    const int gain = stretch_length(&new) - stretch_length(&old);
    const int count = course->count + new.count - old.count;
    if ((gain > 0) != (change > 0) || abs(gain) > 2 * abs(change) || count > course->room ||
        count < 5)
        return 0;
    splice(course, first, old.count, &new);
    if (beads_fit(course, first, first + new.count - 1))
        return gain;
    splice(course, first, new.count, &old);
    return 0;
}

void bend_to_length(Workshop *shop, int change)
{
    Course *course = shop->plan;
    const int beads = course->count + abs(change) / course->gauge.stride;
    const int most = MIN(beads * PUSHES_PER_BEAD, MOST_PUSHES), sign = change > 0 ? 1 : -1;
    int tries = 0;
    for (; tries < most && change * sign > UNIT / 2; tries++)
        change -= try_push(course, change, &shop->random);
    style_charge(shop, tries);
}
