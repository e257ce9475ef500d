#include "grid/race/styles/pencil.h"

#include <stdlib.h>

enum {
    LONG_GRID = 3, /* times as long as wide */
    TRIES_AT_A_BEAD = 4,
    SETBACKS_PER_BEAD = 2, /* before the goal is lowered */
};

typedef struct {
    Course *course;
    Random *random;
    int turn;     /* at the last bead; the next is likely to bend the same way */
    Point onward; /* on a long grid, the way to its far end; otherwise 0,0 */
} Pencil;

bool pencil_runs_lengthwise(GridSize size)
{
    return MAX(size.rows, size.cols) >= LONG_GRID * MIN(size.rows, size.cols);
}

static Point onward_on(GridSize size)
{
    if (!pencil_runs_lengthwise(size))
        return (Point){0, 0};
    return size.rows > size.cols ? (Point){1, 0} : (Point){0, 1};
}

void pencil_put_down(Course *course, Random *random)
{
    const Gauge gauge = course->gauge;
    const Point onward = onward_on(course->size);
    const int radius = random_between(random, (gauge.thin + gauge.thick) / 2, gauge.thick);
    Point at = random_point(random, course->size, gauge.thick + gauge.stride);
    Point heading = random_vector(random, gauge.stride);
    if (pencil_runs_lengthwise(course->size)) {
        *(onward.row ? &at.row : &at.col) = gauge.thick;
        heading = point_scaled(onward, gauge.stride, 1);
    }
    course->beads[0] = (Disc){at, radius};
    course->beads[1] = (Disc){point_add(at, heading), radius};
    course->count = 2;
}

/* On a long grid the road may double back a little, but it has to get on. */
static bool gets_on(const Pencil *pencil, Point at)
{
    const Course *course = pencil->course;
    if (!pencil->onward.row && !pencil->onward.col)
        return true;
    const int width = MIN(course->size.rows, course->size.cols) * UNIT;
    const int lag = 2 + width * 3 / 2 / course->gauge.stride;
    const Point earlier = course->beads[MAX(course->count - lag, 0)].at;
    return point_dot(point_between(earlier, at), pencil->onward) >= 0;
}

static bool has_arrived(const Pencil *pencil)
{
    const Course *course = pencil->course;
    const Point rest = point_between(course->beads[course->count - 1].at, far_corner(course->size));
    return (pencil->onward.row || pencil->onward.col) &&
           point_dot(rest, pencil->onward) < course->gauge.stride + course->gauge.thick;
}

static bool try_bead(Pencil *pencil, Disc bead)
{
    Course *course = pencil->course;
    course->beads[course->count++] = bead;
    if (gets_on(pencil, bead.at) && course_keeps_clear(course, course->count - 1) &&
        (course_is_on_grid(course, bead) ||
         (!pencil_runs_lengthwise(course->size) && course_slide_in(course))))
        return true;
    course->count--;
    return false;
}

/* The first choice carries a bend on or starts a new one; the last two are as sharp as can be. */
static int choose_turn(Pencil *pencil, int tries)
{
    if (tries >= 2)
        return (pencil->turn < 0) == (tries == 2) ? -SHARPEST_TURN : SHARPEST_TURN;
    if (tries == 1 || one_in(pencil->random, 3))
        return random_between(pencil->random, -SHARPEST_TURN, SHARPEST_TURN);
    const int drift = random_between(pencil->random, -2, 2);
    return clamped(pencil->turn + drift, -SHARPEST_TURN, SHARPEST_TURN);
}

static bool add_bead(Pencil *pencil)
{
    Course *course = pencil->course;
    const Disc last = course->beads[course->count - 1];
    const Point behind = point_between(course->beads[course->count - 2].at, last.at);
    const Point heading = point_stretched(behind, course->gauge.stride);
    const int radius = course_next_radius(course, last.radius, pencil->random);
    for (int tries = 0; tries < TRIES_AT_A_BEAD; tries++) {
        const int turn = choose_turn(pencil, tries);
        if (try_bead(pencil, (Disc){point_add(last.at, point_turned(heading, turn)), radius})) {
            pencil->turn = turn;
            return true;
        }
    }
    return false;
}

/* Each time it is stuck short of its best, the pencil backs out further, and tries the other end.
 */
void pencil_draw(Course *course, int goal, Random *random)
{
    Pencil pencil = {course, random, .onward = onward_on(course->size)};
    pencil.turn = random_between(random, -SHARPEST_TURN, SHARPEST_TURN);
    goal = MIN(goal, course->room);
    for (int best = course->count, stuck = 0, setbacks = 0;
         course->count < goal && !has_arrived(&pencil);) {
        if (add_bead(&pencil)) {
            stuck = course->count > best ? 0 : stuck;
            best = MAX(best, course->count);
            continue;
        }
        const int back = random_between(random, 1, 2 + root(stuck++));
        course->count = MAX(course->count - back, 2);
        pencil.turn = random_between(random, -SHARPEST_TURN, SHARPEST_TURN);
        if (!pencil_runs_lengthwise(course->size) && one_in(random, 2))
            course_reverse(course);
        if (++setbacks > SETBACKS_PER_BEAD * goal && stuck % 8 == 0)
            goal -= 1 + goal / 64;
    }
}

void pencil_square_off(Course *course)
{
    Disc *end = &course->beads[course->count - 1];
    const Disc before = *end;
    const Point way = point_between(end[-1].at, end->at);
    const Point axis = abs(way.row) > abs(way.col) ? (Point){way.row, 0} : (Point){0, way.col};
    end->at = point_add(end[-1].at, axis);
    if (!course_bead_fits(course, course->count - 1) ||
        !course_bead_fits(course, course->count - 2))
        *end = before;
}
