/* A random walk that avoids itself. Each point turns a little from the last; if no turn fits, the
 * last few points are removed, and more of them the longer the walk has been stuck. */
#include "grid/games/race/styles/centreline/grow_open.h"

#include <stdlib.h>

enum {
    TRIES_AT_A_POINT = 4,
    LONG_BEND = FULL_TURN * 3 / 8, /* after which the next should go the other way */
    LAST_POINTS = 3,               /* keep well away from the other end */
};

/* The centreline is not tied to the grid while it is drawn: it has only to be small enough for it.
 */
typedef struct {
    Centreline *line;
    Random *random;
    int goal;
    FixedPoint onward; /* on a long grid, the way to its far end; otherwise 0,0 */
    Extent extent;     /* of the points so far */
    int turn;          /* at the last point; the next is likely to bend the same way */
    int swept;         /* the angle of the bend so far */
} Grower;

void race_grow_open_start(Centreline *line, Random *random)
{
    const Gauge gauge = line->gauge;
    const int radius = random_between(random, (gauge.thin + gauge.thick) / 2, gauge.thick);
    FixedPoint heading = race_random_vector(random, gauge.stride);
    if (style_is_long(line->size))
        heading = line->size.rows > line->size.cols ? (FixedPoint){gauge.stride, 0}
                                                    : (FixedPoint){0, gauge.stride};
    line->points[0] = (Disc){{0, 0}, radius};
    line->points[1] = (Disc){heading, radius};
    line->count = 2;
}

static FixedPoint onward_of(const Centreline *line)
{
    if (!style_is_long(line->size))
        return (FixedPoint){0, 0};
    const FixedPoint way = point_difference(line->points[0].at, line->points[line->count - 1].at);
    if (line->size.rows > line->size.cols)
        return (FixedPoint){way.row < 0 ? -1 : 1, 0};
    return (FixedPoint){0, way.col < 0 ? -1 : 1};
}

static bool is_lengthwise(const Grower *grower)
{
    return grower->onward.row || grower->onward.col;
}

/* On a long grid the road may double back a little, but it has to get on. On any other, it may go
 * anywhere but back to its beginning. */
static bool makes_way(const Grower *grower, FixedPoint at)
{
    const Centreline *line = grower->line;
    const int stride = line->gauge.stride;
    if (!is_lengthwise(grower))
        return line->count < grower->goal - LAST_POINTS ||
               !points_are_within(line->points[0].at, at,
                                  MIN(3 * stride, line->count * stride / 3));
    const int lag = 2 + MIN(line->size.rows, line->size.cols) * UNIT * 3 / 2 / stride;
    const FixedPoint earlier = line->points[MAX(line->count - lag, 0)].at;
    return point_dot(point_difference(earlier, at), grower->onward) >= 0;
}

static FixedPoint space_left(const Grower *grower, Extent extent)
{
    return point_difference(point_difference(extent.low, extent.high),
                            far_corner(grower->line->size));
}

static bool has_arrived(const Grower *grower)
{
    const FixedPoint space = space_left(grower, grower->extent);
    return is_lengthwise(grower) &&
           llabs(point_dot(space, grower->onward)) < grower->line->gauge.stride;
}

static bool try_point(Grower *grower, Disc point)
{
    Centreline *line = grower->line;
    const Extent extent = extent_with(grower->extent, line, point);
    const FixedPoint space = space_left(grower, extent);
    line->points[line->count] = point;
    if (space.row < 0 || space.col < 0 || !makes_way(grower, point.at) ||
        !race_centreline_keeps_clear(line, line->count))
        return false;
    line->count++;
    grower->extent = extent;
    return true;
}

/* The first choice carries a bend on or starts a new one; the last two are as sharp as can be. */
static int choose_turn(Grower *grower, int tries)
{
    if (tries >= 2)
        return (grower->turn < 0) == (tries == 2) ? -SHARPEST_TURN : SHARPEST_TURN;
    if (tries == 0 && abs(grower->swept) >= LONG_BEND)
        return (grower->swept < 0 ? 1 : -1) *
               random_between(grower->random, SHARPEST_TURN / 2, SHARPEST_TURN);
    if (tries == 1 || one_in(grower->random, 3))
        return random_between(grower->random, -SHARPEST_TURN, SHARPEST_TURN);
    const int drift = random_between(grower->random, -2, 2);
    return clamped(grower->turn + drift, -SHARPEST_TURN, SHARPEST_TURN);
}

/* The last stride again. It is measured only if it has drifted, as roots are slow. */
static FixedPoint stride_on(FixedPoint from, FixedPoint to, int stride)
{
    const FixedPoint way = point_difference(from, to);
    const bool even = points_are_within(from, to, stride + stride / 32) &&
                      !points_are_within(from, to, stride - stride / 32);
    return even ? way : race_point_stretched(way, stride);
}

static bool add_point(Grower *grower)
{
    Centreline *line = grower->line;
    const Disc last = line->points[line->count - 1];
    const FixedPoint heading =
        stride_on(line->points[line->count - 2].at, last.at, line->gauge.stride);
    const int radius = race_centreline_next_radius(line, last.radius, grower->random);
    for (int tries = 0; tries < TRIES_AT_A_POINT; tries++) {
        const int turn = choose_turn(grower, tries);
        if (try_point(grower,
                      (Disc){point_add(last.at, race_point_turned(heading, turn)), radius})) {
            grower->swept = turn + ((turn < 0) == (grower->swept < 0) ? grower->swept : 0);
            grower->turn = turn;
            return true;
        }
    }
    return false;
}

/* Removes the last few points, and perhaps goes on from the other end. */
static void back_out(Grower *grower, int max)
{
    Centreline *line = grower->line;
    const int points = random_between(grower->random, 1, max);
    line->count = MAX(line->count - points, 2);
    if (!is_lengthwise(grower) && one_in(grower->random, 2))
        race_centreline_reverse(line);
    grower->extent = race_centreline_extent(line);
    grower->swept = 0;
    grower->turn = random_between(grower->random, -SHARPEST_TURN, SHARPEST_TURN);
}

/* The longer it is stuck short of its best, the further it backs out; in the end it lowers its
 * goal. */
void race_grow_open(GenContext *context, int goal)
{
    Centreline *line = context->plan;
    Random *random = &context->random;
    Grower grower = {line, random, MIN(goal, line->capacity), .onward = onward_of(line),
                     .extent = race_centreline_extent(line)};
    grower.turn = random_between(random, -SHARPEST_TURN, SHARPEST_TURN);
    int best = line->count, stuck = 0, depth = 1, setbacks = 0;
    while (line->count < grower.goal && !has_arrived(&grower)) {
        if (add_point(&grower)) {
            if (line->count > best) {
                best = line->count;
                stuck = 0;
                depth = 1;
            }
            continue;
        }
        depth += ++stuck > depth * depth;
        back_out(&grower, 1 + depth);
        if (++setbacks > goal * (1 + goal / 32) && stuck % 4 == 0)
            grower.goal -= 1 + grower.goal / 64;
    }
    race_style_charge(context, TRIES_AT_A_POINT * setbacks);
    race_centreline_centre(line);
}

void race_grow_open_square_off(Centreline *line)
{
    Disc *end = &line->points[line->count - 1];
    const Disc before = *end;
    const FixedPoint way = point_difference(end[-1].at, end->at);
    const FixedPoint axis =
        abs(way.row) > abs(way.col) ? (FixedPoint){way.row, 0} : (FixedPoint){0, way.col};
    end->at = point_add(end[-1].at, axis);
    if (!race_centreline_point_fits(line, line->count - 1) ||
        !race_centreline_point_fits(line, line->count - 2))
        *end = before;
}
