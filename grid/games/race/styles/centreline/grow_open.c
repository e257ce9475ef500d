#include "grid/games/race/styles/centreline/grow_open.h"

#include <stdlib.h>

enum {
    TRIES_AT_A_BEAD = 4,
    LONG_BEND = FULL_TURN * 3 / 8, /* after which the next should go the other way */
    LAST_BEADS = 3,                /* keep well away from the other end */
};

/* The course is not tied to the page while it is drawn: it has only to be small enough for it. */
typedef struct {
    Course *course;
    Random *random;
    int goal;
    Point onward;  /* on a long grid, the way to its far end; otherwise 0,0 */
    Extent extent; /* of the beads so far */
    int turn;      /* at the last bead; the next is likely to bend the same way */
    int swept;     /* the angle of the bend so far */
} Pencil;

void pencil_put_down(Course *course, Random *random)
{
    const Gauge gauge = course->gauge;
    const int radius = random_between(random, (gauge.thin + gauge.thick) / 2, gauge.thick);
    Point heading = random_vector(random, gauge.stride);
    if (style_is_long(course->size))
        heading = course->size.rows > course->size.cols ? (Point){gauge.stride, 0}
                                                        : (Point){0, gauge.stride};
    course->beads[0] = (Disc){{0, 0}, radius};
    course->beads[1] = (Disc){heading, radius};
    course->count = 2;
}

static Point onward_of(const Course *course)
{
    if (!style_is_long(course->size))
        return (Point){0, 0};
    const Point way = point_between(course->beads[0].at, course->beads[course->count - 1].at);
    if (course->size.rows > course->size.cols)
        return (Point){way.row < 0 ? -1 : 1, 0};
    return (Point){0, way.col < 0 ? -1 : 1};
}

static bool is_lengthwise(const Pencil *pencil)
{
    return pencil->onward.row || pencil->onward.col;
}

/* On a long grid the road may double back a little, but it has to get on. On any other, it may go
 * anywhere but back to its beginning. */
static bool makes_way(const Pencil *pencil, Point at)
{
    const Course *course = pencil->course;
    const int stride = course->gauge.stride;
    if (!is_lengthwise(pencil))
        return course->count < pencil->goal - LAST_BEADS ||
               !points_are_within(course->beads[0].at, at,
                                  MIN(3 * stride, course->count * stride / 3));
    const int lag = 2 + MIN(course->size.rows, course->size.cols) * UNIT * 3 / 2 / stride;
    const Point earlier = course->beads[MAX(course->count - lag, 0)].at;
    return point_dot(point_between(earlier, at), pencil->onward) >= 0;
}

static Point room_left(const Pencil *pencil, Extent extent)
{
    return point_between(point_between(extent.low, extent.high), far_corner(pencil->course->size));
}

static bool has_arrived(const Pencil *pencil)
{
    const Point room = room_left(pencil, pencil->extent);
    return is_lengthwise(pencil) &&
           llabs(point_dot(room, pencil->onward)) < pencil->course->gauge.stride;
}

static bool try_bead(Pencil *pencil, Disc bead)
{
    Course *course = pencil->course;
    const Extent extent = extent_with(pencil->extent, course, bead);
    const Point room = room_left(pencil, extent);
    course->beads[course->count] = bead;
    if (room.row < 0 || room.col < 0 || !makes_way(pencil, bead.at) ||
        !course_keeps_clear(course, course->count))
        return false;
    course->count++;
    pencil->extent = extent;
    return true;
}

/* The first choice carries a bend on or starts a new one; the last two are as sharp as can be. */
static int choose_turn(Pencil *pencil, int tries)
{
    if (tries >= 2)
        return (pencil->turn < 0) == (tries == 2) ? -SHARPEST_TURN : SHARPEST_TURN;
    if (tries == 0 && abs(pencil->swept) >= LONG_BEND)
        return (pencil->swept < 0 ? 1 : -1) *
               random_between(pencil->random, SHARPEST_TURN / 2, SHARPEST_TURN);
    if (tries == 1 || one_in(pencil->random, 3))
        return random_between(pencil->random, -SHARPEST_TURN, SHARPEST_TURN);
    const int drift = random_between(pencil->random, -2, 2);
    return clamped(pencil->turn + drift, -SHARPEST_TURN, SHARPEST_TURN);
}

/* The last stride again. It is measured only if it has drifted, as roots are slow. */
static Point stride_on(Point from, Point to, int stride)
{
    const Point way = point_between(from, to);
    const bool even = points_are_within(from, to, stride + stride / 32) &&
                      !points_are_within(from, to, stride - stride / 32);
    return even ? way : point_stretched(way, stride);
}

static bool add_bead(Pencil *pencil)
{
    Course *course = pencil->course;
    const Disc last = course->beads[course->count - 1];
    const Point heading =
        stride_on(course->beads[course->count - 2].at, last.at, course->gauge.stride);
    const int radius = course_next_radius(course, last.radius, pencil->random);
    for (int tries = 0; tries < TRIES_AT_A_BEAD; tries++) {
        const int turn = choose_turn(pencil, tries);
        if (try_bead(pencil, (Disc){point_add(last.at, point_turned(heading, turn)), radius})) {
            pencil->swept = turn + ((turn < 0) == (pencil->swept < 0) ? pencil->swept : 0);
            pencil->turn = turn;
            return true;
        }
    }
    return false;
}

/* Rubs out the last few beads, and perhaps goes on from the other end. */
static void back_out(Pencil *pencil, int most)
{
    Course *course = pencil->course;
    const int beads = random_between(pencil->random, 1, most);
    course->count = MAX(course->count - beads, 2);
    if (!is_lengthwise(pencil) && one_in(pencil->random, 2))
        course_reverse(course);
    pencil->extent = course_extent(course);
    pencil->swept = 0;
    pencil->turn = random_between(pencil->random, -SHARPEST_TURN, SHARPEST_TURN);
}

/* The longer it is stuck short of its best, the further it backs out; in the end it lowers its
 * goal. */
void pencil_draw(Workshop *shop, int goal)
{
    Course *course = shop->plan;
    Random *random = &shop->random;
    Pencil pencil = {course, random, MIN(goal, course->room), .onward = onward_of(course),
                     .extent = course_extent(course)};
    pencil.turn = random_between(random, -SHARPEST_TURN, SHARPEST_TURN);
    int best = course->count, stuck = 0, depth = 1, setbacks = 0;
    while (course->count < pencil.goal && !has_arrived(&pencil)) {
        if (add_bead(&pencil)) {
            if (course->count > best) {
                best = course->count;
                stuck = 0;
                depth = 1;
            }
            continue;
        }
        depth += ++stuck > depth * depth;
        back_out(&pencil, 1 + depth);
        if (++setbacks > goal * (1 + goal / 32) && stuck % 4 == 0)
            pencil.goal -= 1 + pencil.goal / 64;
    }
    style_charge(shop, TRIES_AT_A_BEAD * setbacks);
    course_centre(course);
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
