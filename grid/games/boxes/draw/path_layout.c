/* Lanes are handed out greedily, to the box's legs first: each takes the first lane in its order of
 * preference that is free on all of its squares. */
#include "grid/games/boxes/draw/path_layout.h"

#include <ctype.h>

/* A square has lanes from -OUTERMOST to OUTERMOST along each axis. */
enum { OUTERMOST = 6 };
static const double LANE_WIDTH = 0.07;

static Square step_of(char letter)
{
    int lower = tolower((unsigned char)letter);
    return (Square){(lower == 's') - (lower == 'n'), (lower == 'e') - (lower == 'w')};
}

/* With no legs to fill in, this only counts them. */
static void add_move(Route *route, Leg *last, ReplaySquare from, Square step, bool joins)
{
    if (route->count && joins && square_equal(last->step, step)) {
        last->length++;
    } else {
        if (route->legs && route->count)
            route->legs[route->count - 1].joins = joins;
        *last = (Leg){.from = boxes_square(from), .step = step, .length = 1};
        route->count++;
    }
    if (route->legs)
        route->legs[route->count - 1] = *last;
}

static size_t moves_made(const Replay *replay)
{
    return replay->pushes + replay->walks;
}

static void follow(Trip *trip, const char *path, size_t end_move)
{
    Leg push = {0}, walk = {0};
    bool walking = false;
    trip->box.count = trip->walker.count = 0;
    for (trip->end = trip->start; *path && moves_made(&trip->end) < end_move; path++) {
        if (isspace((unsigned char)*path))
            continue;
        ReplaySquare box = trip->end.box, walker = trip->end.walker;
        size_t pushes = trip->end.pushes;
        if (!boxes_replay_move(&trip->end, *path)) {
            trip->refused = step_of(*path);
            trip->refused_letter = *path;
            return;
        }
        if (trip->end.pushes > pushes)
            add_move(&trip->box, &push, box, step_of(*path), true);
        else
            add_move(&trip->walker, &walk, walker, step_of(*path), walking);
        walking = trip->end.pushes == pushes;
    }
}

bool boxes_trip(const Scene *scene, Arena *arena, Trip *trip)
{
    const Grid *grid = &scene->puzzle->grid;
    const char *path = scene->path ? scene->path : "";
    const Panel panel = scene->panel ? *scene->panel : (Panel){.end_move = SIZE_MAX};
    *trip = (Trip){.start = boxes_replay_start(grid->rows, grid->cols, grid->squares)};
    for (; moves_made(&trip->start) < panel.first_move; path++)
        if (!isspace((unsigned char)*path))
            boxes_replay_move(&trip->start, *path);
    follow(trip, path, panel.end_move);
    trip->box.legs = arena_alloc(arena, trip->box.count + 1, sizeof(Leg));
    trip->walker.legs = arena_alloc(arena, trip->walker.count + 1, sizeof(Leg));
    if (!trip->box.legs || !trip->walker.legs)
        return false;
    follow(trip, path, panel.end_move);
    return true;
}

/* What runs through a square along one axis, with a bit for each lane. */
typedef struct {
    uint16_t taken;
    uint16_t crowded;   /* taken, or under the numbers of the box's route */
    uint8_t box_passes; /* counted up to 2 */
} Usage;

typedef struct {
    const Grid *grid;
    Usage (*squares)[2];
} Traffic;

static Usage *usage_at(const Traffic *traffic, const Leg *leg, int moves)
{
    return &traffic->squares[grid_index(traffic->grid, leg_square(leg, moves))][!leg->step.col];
}

static Usage usage_along(const Traffic *traffic, const Leg *leg)
{
    Usage all = {0};
    for (int moves = 0; moves <= leg->length; moves++) {
        const Usage *usage = usage_at(traffic, leg, moves);
        all.taken |= usage->taken;
        all.crowded |= usage->crowded;
        all.box_passes = MAX(all.box_passes, usage->box_passes);
    }
    return all;
}

static uint16_t lane_bits(int lane, int spread)
{
    return (uint16_t)(((1U << (2 * spread + 1)) - 1) << (lane - spread + OUTERMOST));
}

/* The choices count toward the right-hand side of whoever is moving, so that two passes in
 * opposite directions do not cross. */
static bool pick_lane(Leg *leg, const int *choices, size_t count, uint16_t barred)
{
    for (size_t i = 0; i < count; i++) {
        leg->lane = choices[i] * (leg->step.col - leg->step.row);
        if (!(barred & lane_bits(leg->lane, 0)))
            return true;
    }
    return false;
}

static void take_lane(const Traffic *traffic, Leg *leg, const int *choices, size_t count,
                      int spread)
{
    Usage along = usage_along(traffic, leg);
    if (!pick_lane(leg, choices, count, along.crowded))
        pick_lane(leg, choices, count, along.taken);
    for (int moves = 0; moves <= leg->length; moves++) {
        usage_at(traffic, leg, moves)->taken |= lane_bits(leg->lane, 0);
        usage_at(traffic, leg, moves)->crowded |= lane_bits(leg->lane, spread);
    }
}

static void take_box_lane(const Traffic *traffic, Leg *leg)
{
    static const int alone[] = {0}, shared[] = {4, -4, 0};
    if (usage_along(traffic, leg).box_passes > 1)
        take_lane(traffic, leg, shared, LENGTH(shared), 2);
    else
        take_lane(traffic, leg, alone, LENGTH(alone), 4);
}

bool boxes_choose_lanes(const Grid *grid, Trip *trip, Arena *arena)
{
    static const int walks[] = {0, 2, -2, 4, -4, 5, -5, 6, -6, 1, -1, 3, -3};
    Traffic traffic = {grid, arena_zeroed(arena, grid_area(grid), sizeof *traffic.squares)};
    if (!traffic.squares)
        return false;
    for (size_t i = 0; i < trip->box.count; i++)
        for (int moves = 0; moves <= trip->box.legs[i].length; moves++) {
            Usage *usage = usage_at(&traffic, &trip->box.legs[i], moves);
            usage->box_passes = usage->box_passes ? 2 : 1;
        }
    for (size_t i = 0; i < trip->box.count; i++)
        take_box_lane(&traffic, &trip->box.legs[i]);
    for (size_t i = 0; i < trip->walker.count; i++)
        take_lane(&traffic, &trip->walker.legs[i], walks, LENGTH(walks), 0);
    return true;
}

static Point into_lane(Point point, const Leg *leg)
{
    return point_moved(point, (Point){!leg->step.col, !leg->step.row}, leg->lane * LANE_WIDTH);
}

Point boxes_route_point(const Route *route, size_t index, int moves)
{
    const Leg *leg = &route->legs[index], *other = leg;
    if (moves == 0 && index > 0 && leg[-1].joins)
        other = leg - 1;
    else if (moves == leg->length && leg->joins)
        other = leg + 1;
    Point point = into_lane(square_centre(leg_square(leg, moves)), leg);
    return !other->step.col == !leg->step.col ? point : into_lane(point, other);
}
