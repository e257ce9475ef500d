#include "grid/games/race/styles/cuts.h"

#include <stdlib.h>

#include "grid/games/race/rules.h"

/* A ring of squares at one taxicab distance is diagonal everywhere, and no car gets through it. */
static int distance_from_centre(const GenContext *context, Square square)
{
    const Cuts *cuts = context->plan;
    const int down = square.row - cuts->centre.row, across = square.col - cuts->centre.col;
    if (race_is_car(context->recipe->rules))
        return abs(down) + abs(across);
    return race_isqrt((int64_t)down * down + (int64_t)across * across);
}

/* The first square on or beyond the ring that the path lands on, or under car rules, enters. */
static Square find_crossing(const GenContext *context, RacePath path)
{
    const int radius = ((const Cuts *)context->plan)->radius;
    size_t at = 1;
    while (at + 1 < path.count && distance_from_centre(context, path.squares[at]) < radius)
        at++;
    if (!race_is_car(context->recipe->rules))
        return path.squares[at];
    const Square from = path.squares[at - 1];
    RaceLine line = race_line(from, race_velocity(from, path.squares[at]));
    while (race_line_advance(&line) && distance_from_centre(context, line.at) < radius)
        continue;
    if (distance_from_centre(context, line.at) == radius || !line.by_corner)
        return line.at;
    return line.touched[race_symbol(&context->grid, line.touched[0]) == RACE_OFF_ROAD];
}

/* On open ground a jumper could cross anywhere, and fast, so the ring has to be small. */
static void begin(GenContext *context, RacePath path, bool open)
{
    Cuts *cuts = context->plan;
    *cuts = (Cuts){.centre = path.squares[0], .share = open ? 10 : 20};
    int span = 0;
    for (size_t i = 1; i < path.count; i++)
        span = MAX(span, distance_from_centre(context, path.squares[i]));
    const bool small = open && !race_is_car(context->recipe->rules);
    const int min = small ? race_isqrt(span) * 2 / 3 : span / 4;
    const int max = small ? race_isqrt(span) * 2 : span * 5 / 6;
    cuts->radius = random_between(&context->random, MAX(min, 2), MAX(max, 2));
}

static void cut(GenContext *context, const Solution *now, bool open)
{
    Cuts *cuts = context->plan;
    const RacePath path = race_style_path(context, now);
    if (!cuts->count || cuts->count == MAX_CUTS || context->undone)
        begin(context, path, open);
    const Square crossing = find_crossing(context, path);
    cuts->squares[cuts->count++] = crossing;
}

void race_cuts_add_narrow(GenContext *context, const Solution *now)
{
    cut(context, now, false);
}

void race_cuts_add_open(GenContext *context, const Solution *now)
{
    cut(context, now, true);
}

typedef struct {
    GenContext *context;
    int depth; /* the farthest from the centre that the cut goes */
    Square *queue;
    size_t count, capacity;
    bool too_much;
} Cutter;

static void take(Cutter *cutter, Square square)
{
    Grid *grid = &cutter->context->grid;
    const int radius = ((const Cuts *)cutter->context->plan)->radius;
    const char symbol = race_symbol(grid, square);
    if (symbol == RACE_OFF_ROAD)
        return;
    const int distance = distance_from_centre(cutter->context, square);
    if (distance < radius || distance > cutter->depth)
        return;
    cutter->too_much |= symbol != RACE_ROAD || cutter->count == cutter->capacity;
    if (cutter->too_much)
        return;
    grid_set(grid, square, RACE_OFF_ROAD);
    cutter->queue[cutter->count++] = square;
}

/* Takes the stretch of road that joins `origin` without leaving the ring. */
static void flood(Cutter *cutter, Square origin)
{
    /* Solves are few on a large grid, so there a gap grows by more than it must. */
    const Recipe *recipe = cutter->context->recipe;
    const int extra =
        race_is_car(recipe->rules) ? 0 : race_isqrt(race_style_side(recipe->size)) / 8;
    cutter->depth = distance_from_centre(cutter->context, origin) + extra;
    size_t next = cutter->count;
    for (take(cutter, origin); next < cutter->count; next++)
        for (int i = 0; i < 9; i++)
            take(cutter, race_moved(cutter->queue[next], (Velocity){i / 3 - 1, i % 3 - 1}));
}

bool race_cuts_paint(GenContext *context)
{
    const Cuts *cuts = context->plan;
    if (!cuts->count)
        return true;
    const size_t road = grid_count(&context->grid, RACE_ROAD);
    Cutter cutter = {.context = context, .capacity = road / (size_t)cuts->share + 4};
    cutter.queue = context_alloc(context, cutter.capacity, sizeof *cutter.queue);
    if (!cutter.queue)
        return false;
    for (int i = 0; i < cuts->count; i++)
        flood(&cutter, cuts->squares[i]);
    return !cutter.too_much;
}
