#include "grid/games/race/engine/bound.h"

#include <string.h>

/* The spans for at most `moves` moves, indexed by speed, with an empty one past either end. */
static Span *origins_for(const Axis *axis, size_t moves)
{
    return axis->origins + MIN(moves, axis->depth) * (2 * (size_t)axis->top + 3) + axis->top + 1;
}

/* A jump must end in the finish; a car's line need only reach it. */
static Span finishing_origins(Span finish, int speed, bool car)
{
    const Span landing = {finish.low - speed, finish.high - speed};
    return car ? span_hull(landing, finish) : landing;
}

/* Fills the deepest row of the table from the one before it. False if the two are the same. */
static bool deepen(Axis *axis, Span grid, Span finish, bool car)
{
    const Span *before = origins_for(axis, axis->depth - 1);
    Span *origins = origins_for(axis, axis->depth);
    origins[-axis->top - 1] = origins[axis->top + 1] = SPAN_EMPTY;
    for (int speed = -axis->top; speed <= axis->top; speed++) {
        const Span next = span_hull(before[speed], span_hull(before[speed - 1], before[speed + 1]));
        const Span onward = span_common(grid, (Span){next.low - speed, next.high - speed});
        const Span direct = span_common(grid, finishing_origins(finish, speed, car));
        origins[speed] = span_hull(span_is_empty(onward) ? SPAN_EMPTY : onward,
                                   span_is_empty(direct) ? SPAN_EMPTY : direct);
    }
    return memcmp(before - axis->top, origins - axis->top,
                  (2 * (size_t)axis->top + 1) * sizeof *origins) != 0;
}

static bool axis_create(Axis *axis, int length, int top, Span finish, bool car, Arena *arena)
{
    const size_t width = 2 * (size_t)top + 3;
    size_t capacity = 4 * width;
    *axis = (Axis){.top = top, .origins = arena_alloc(arena, capacity * width, sizeof(Span))};
    if (!axis->origins)
        return false;
    for (size_t i = 0; i < width; i++)
        axis->origins[i] = SPAN_EMPTY;
    do {
        if (++axis->depth == capacity) {
            axis->origins = arena_grow(arena, axis->origins, capacity * width, 2 * capacity * width,
                                       sizeof(Span));
            capacity *= 2;
        }
    } while (axis->origins && deepen(axis, (Span){0, length - 1}, finish, car));
    return axis->origins != NULL;
}

/* The first step is a move with speed 0. */
static size_t axis_steps(const Axis *axis, Span start)
{
    size_t steps = 1;
    while (steps < axis->depth && !spans_meet(origins_for(axis, steps)[0], start))
        steps++;
    return steps;
}

static bool add_goal(Bound *bound, const Track *track, SpanBox finish, Arena *arena)
{
    const Grid *grid = &track->puzzle->grid;
    Goal *goal = &bound->goals[bound->goal_count++];
    if (!axis_create(&goal->rows, grid->rows, track->top.row, finish.rows, track->car, arena) ||
        !axis_create(&goal->cols, grid->cols, track->top.col, finish.cols, track->car, arena))
        return false;
    for (size_t i = 0; i < REGIONS; i++) {
        const SpanBox start = track->starts.regions[i];
        if (span_box_is_empty(start))
            continue;
        const size_t by_rows = axis_steps(&goal->rows, start.rows);
        const size_t by_cols = axis_steps(&goal->cols, start.cols);
        bound->fewest_steps = MIN(bound->fewest_steps, MAX(by_rows, by_cols));
    }
    return true;
}

bool race_bound_create(Bound *bound, const Track *track, Arena *arena)
{
    *bound = (Bound){.fewest_steps = SIZE_MAX};
    for (size_t i = 0; i < REGIONS; i++) {
        const SpanBox finish = track->finishes.regions[i];
        if (!span_box_is_empty(finish) && !add_goal(bound, track, finish, arena))
            return false;
    }
    return true;
}

static Span narrow(const Axis *axis, Span places, size_t moves, Span speeds)
{
    const Span *origins = origins_for(axis, moves);
    while (!span_is_empty(speeds) && !spans_meet(origins[speeds.low], places))
        speeds.low++;
    while (!span_is_empty(speeds) && !spans_meet(origins[speeds.high], places))
        speeds.high--;
    return speeds;
}

SpanBox race_bound_narrow(const Bound *bound, Square corner, size_t moves, SpanBox velocities)
{
    const Span rows = {corner.row, corner.row + TILE_SIDE - 1};
    const Span cols = {corner.col, corner.col + TILE_SIDE - 1};
    SpanBox narrowed = {SPAN_EMPTY, SPAN_EMPTY};
    for (const Goal *goal = bound->goals; goal < bound->goals + bound->goal_count; goal++) {
        const SpanBox box = {narrow(&goal->rows, rows, moves, velocities.rows),
                             narrow(&goal->cols, cols, moves, velocities.cols)};
        if (!span_box_is_empty(box))
            narrowed =
                (SpanBox){span_hull(narrowed.rows, box.rows), span_hull(narrowed.cols, box.cols)};
    }
    return narrowed;
}
