/* road: a course that grows bead by bead, backing out of dead ends, as a pencil might wander. */
#include <stdlib.h>

#include "grid/race/styles/bend.h"
#include "grid/race/styles/pave.h"

enum {
    LEAST_BEADS = 3,
    TRIES_AT_A_BEAD = 5,
    TRIES_PER_BEAD = 40,
    SKETCH_TRIES = 6,
    LONG_GRID = 3, /* times as long as wide */
};

typedef struct {
    Course *course;
    Random *random;
    int turn;     /* at the last bead; the next is likely to bend the same way */
    int calmness; /* one bead in this many takes a new turn */
    Point onward; /* on a long grid, the way to its far end; otherwise 0,0 */
} Pencil;

static int next_turn(Pencil *pencil, bool blocked)
{
    if (blocked || one_in(pencil->random, (uint32_t)pencil->calmness))
        return random_between(pencil->random, -SHARPEST_TURN, SHARPEST_TURN);
    const int drift = random_between(pencil->random, -2, 2);
    return clamped(pencil->turn + drift, -SHARPEST_TURN, SHARPEST_TURN);
}

/* On a long grid the road may double back a little, but it has to get on. */
static bool gets_on(const Pencil *pencil, Point at)
{
    const Course *course = pencil->course;
    const int lag =
        2 + MIN(course->size.rows, course->size.cols) * UNIT * 3 / 2 / course->gauge.stride;
    const Point earlier = course->beads[MAX(course->count - lag, 0)].at;
    return point_dot(point_between(earlier, at), pencil->onward) >= 0;
}

static bool add_bead(Pencil *pencil)
{
    Course *course = pencil->course;
    const Disc last = course->beads[course->count - 1];
    const Point heading = point_stretched(
        point_between(course->beads[course->count - 2].at, last.at), course->gauge.stride);
    const int radius = course_next_radius(course, last.radius, pencil->random);
    for (int tries = 0; tries < TRIES_AT_A_BEAD; tries++) {
        const int turn = next_turn(pencil, tries > 0);
        const Point at = point_add(last.at, point_turned(heading, turn));
        course->beads[course->count++] = (Disc){at, radius};
        if (course_bead_fits(course, course->count - 1) && gets_on(pencil, at)) {
            pencil->turn = turn;
            return true;
        }
        course->count--;
    }
    return false;
}

static bool is_long(GridSize size)
{
    return MAX(size.rows, size.cols) >= LONG_GRID * MIN(size.rows, size.cols);
}

static bool has_arrived(const Pencil *pencil)
{
    const Course *course = pencil->course;
    const Point rest = point_between(course->beads[course->count - 1].at, far_corner(course->size));
    return is_long(course->size) &&
           point_dot(rest, pencil->onward) < course->gauge.stride + course->gauge.thick;
}

/* Each time it is stuck short of its best, the pencil backs out further, or tries the other end. */
static void grow(Pencil *pencil, int goal)
{
    Course *course = pencil->course;
    goal = MIN(goal, course->room);
    int best = course->count, setbacks = 0;
    for (int tries = TRIES_PER_BEAD * (goal - course->count);
         tries > 0 && course->count < goal && !has_arrived(pencil); tries--) {
        if (add_bead(pencil)) {
            setbacks = course->count > best ? 0 : setbacks;
            best = MAX(best, course->count);
            continue;
        }
        const int back = random_between(pencil->random, 1, 2 + setbacks++ / 4);
        course->count = MAX(course->count - back, 2);
        if (!is_long(course->size) && one_in(pencil->random, 3))
            course_reverse(course);
    }
}

static Pencil pencil_for(Workshop *shop)
{
    const GridSize size = shop->recipe->size;
    Pencil pencil = {.course = shop->plan, .random = &shop->random};
    pencil.calmness = random_between(&shop->random, 2, 4);
    if (is_long(size))
        pencil.onward = size.rows > size.cols ? (Point){1, 0} : (Point){0, 1};
    return pencil;
}

static void put_pencil_down(Pencil *pencil)
{
    Course *course = pencil->course;
    const Gauge gauge = course->gauge;
    const int radius = random_between(pencil->random, (gauge.thin + gauge.thick) / 2, gauge.thick);
    Point at = random_point(pencil->random, course->size, gauge.thick + gauge.stride);
    Point heading = random_vector(pencil->random, gauge.stride);
    if (is_long(course->size)) {
        *(pencil->onward.row ? &at.row : &at.col) = gauge.thick;
        heading = point_scaled(pencil->onward, gauge.stride, 1);
    }
    course->beads[0] = (Disc){at, radius};
    course->beads[1] = (Disc){point_add(at, heading), radius};
    course->count = 2;
}

/* The angles at all beads together, in quarter turns, near enough. */
static int winding(const Course *course)
{
    int total = 0;
    for (int i = 2; i < course->count; i++) {
        const Point in = point_between(course->beads[i - 2].at, course->beads[i - 1].at);
        const Point out = point_between(course->beads[i - 1].at, course->beads[i].at);
        total += point_distance(in, out);
    }
    return total * 2 / 3 / course->gauge.stride;
}

/* A road should use the page, bend, and end well away from where it began. */
static bool is_shapely(Course *course, int goal)
{
    const Point extent = course_centre(course), page = far_corner(course->size);
    const int stride = course->gauge.stride, length = (course->count - 1) * stride;
    if (is_long(course->size))
        return true;
    const int span = extent.row + extent.col;
    return course->count >= goal && span >= MIN((page.row + page.col) * 7 / 8, length * 3 / 4) &&
           winding(course) >= MIN(course->count / 4, 5) &&
           !points_are_within(course->beads[0].at, course->beads[course->count - 1].at,
                              MIN(3 * stride, length / 2));
}

static void sketch(Workshop *shop)
{
    Course *course = shop->plan;
    const int share = random_between(&shop->random, 68, 88);
    const int length = course_begin(shop, is_long(shop->recipe->size) ? 100 : share);
    const int goal =
        MAX((length + course->gauge.stride / 2) / course->gauge.stride + 1, LEAST_BEADS);
    Pencil pencil = pencil_for(shop);
    for (int tries = 0; tries < SKETCH_TRIES; tries++) {
        put_pencil_down(&pencil);
        grow(&pencil, goal);
        if (is_shapely(course, goal))
            break;
    }
    if (one_in(&shop->random, 2))
        course_reverse(course);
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
    Pencil pencil = pencil_for(shop);
    grow(&pencil, goal);
    course->tail = MAX(course->count * samples - end, 0);
    if (course->count < goal)
        bend_to_length(course, (goal - course->count) * course->gauge.stride, &shop->random);
}

static void edit(Workshop *shop, const Solution *now)
{
    Course *course = shop->plan;
    const int shortfall = course_shortfall(shop, now);
    if (shortfall && !one_in(&shop->random, 4)) {
        move_finish(shop, scaled(shortfall, course->gauge.samples, course->gauge.stride));
        course_centre(course);
    } else if (one_in(&shop->random, 6)) {
        int *end = one_in(&shop->random, 2) ? &course->head : &course->tail;
        *end = random_between(&shop->random, 0, course->gauge.samples - 1);
    } else {
        bend_nudge(course, &shop->random);
    }
}

static Scope scope(const Recipe *recipe)
{
    return course_scope(recipe, 3);
}

const Style road_style = {
    .name = "road",
    .summary = "a winding road from a start line to a finish line",
    .least_side = 5,
    .scope = scope,
    .sketch = sketch,
    .edit = edit,
    .spoil = damage_anywhere,
    .paint = pave_paint,
    .flaws = pave_flaws,
};
