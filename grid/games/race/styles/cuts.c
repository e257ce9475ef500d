#include "grid/games/race/styles/cuts.h"

#include <stdlib.h>

#include "grid/games/race/rules.h"

/* A ring of squares at one taxicab distance is diagonal everywhere, and no car gets through it. */
static int distance_from_centre(const Workshop *shop, Square square)
{
    const Damage *damage = shop->plan;
    const int down = square.row - damage->centre.row, across = square.col - damage->centre.col;
    if (race_is_car(shop->recipe->rules))
        return abs(down) + abs(across);
    return root((int64_t)down * down + (int64_t)across * across);
}

/* The first square on or beyond the ring that the path lands on, or under car rules, enters. */
static Square find_crossing(const Workshop *shop, RacePath path)
{
    const int radius = ((const Damage *)shop->plan)->radius;
    size_t at = 1;
    while (at + 1 < path.count && distance_from_centre(shop, path.squares[at]) < radius)
        at++;
    if (!race_is_car(shop->recipe->rules))
        return path.squares[at];
    const Square from = path.squares[at - 1];
    RaceLine line = race_line(from, race_velocity(from, path.squares[at]));
    while (race_line_advance(&line) && distance_from_centre(shop, line.at) < radius)
        continue;
    if (distance_from_centre(shop, line.at) == radius || !line.by_corner)
        return line.at;
    return line.touched[race_symbol(&shop->grid, line.touched[0]) == RACE_OFF_ROAD];
}

/* On open ground a jumper could cross anywhere, and fast, so the ring has to be small. */
static void begin(Workshop *shop, RacePath path, bool open)
{
    Damage *damage = shop->plan;
    *damage = (Damage){.centre = path.squares[0], .share = open ? 10 : 20};
    int span = 0;
    for (size_t i = 1; i < path.count; i++)
        span = MAX(span, distance_from_centre(shop, path.squares[i]));
    const bool small = open && !race_is_car(shop->recipe->rules);
    const int least = small ? root(span) * 2 / 3 : span / 4;
    const int most = small ? root(span) * 2 : span * 5 / 6;
    damage->radius = random_between(&shop->random, MAX(least, 2), MAX(most, 2));
}

static void cut(Workshop *shop, const Solution *now, bool open)
{
    Damage *damage = shop->plan;
    const RacePath path = style_path(shop, now);
    if (!damage->count || damage->count == MAX_CUTS || shop->undone)
        begin(shop, path, open);
    const Square crossing = find_crossing(shop, path);
    damage->cuts[damage->count++] = crossing;
}

void damage_narrow_track(Workshop *shop, const Solution *now)
{
    cut(shop, now, false);
}

void damage_open_track(Workshop *shop, const Solution *now)
{
    cut(shop, now, true);
}

typedef struct {
    Workshop *shop;
    int depth; /* the farthest from the centre that the cut goes */
    Square *queue;
    size_t count, room;
    bool too_much;
} Cutter;

static void take(Cutter *cutter, Square square)
{
    Grid *grid = &cutter->shop->grid;
    const int radius = ((const Damage *)cutter->shop->plan)->radius;
    const char symbol = race_symbol(grid, square);
    if (symbol == RACE_OFF_ROAD)
        return;
    const int distance = distance_from_centre(cutter->shop, square);
    if (distance < radius || distance > cutter->depth)
        return;
    cutter->too_much |= symbol != RACE_ROAD || cutter->count == cutter->room;
    if (cutter->too_much)
        return;
    grid_set(grid, square, RACE_OFF_ROAD);
    cutter->queue[cutter->count++] = square;
}

/* Takes the stretch of road that joins `origin` without leaving the ring. */
static void flood(Cutter *cutter, Square origin)
{
    /* Solves are few on a large grid, so there a gap grows by more than it must. */
    const Recipe *recipe = cutter->shop->recipe;
    const int extra = race_is_car(recipe->rules) ? 0 : root(style_side(recipe->size)) / 8;
    cutter->depth = distance_from_centre(cutter->shop, origin) + extra;
    size_t next = cutter->count;
    for (take(cutter, origin); next < cutter->count; next++)
        for (int i = 0; i < 9; i++)
            take(cutter, race_moved(cutter->queue[next], (Velocity){i / 3 - 1, i % 3 - 1}));
}

bool damage_paint(Workshop *shop)
{
    const Damage *damage = shop->plan;
    if (!damage->count)
        return true;
    const size_t road = grid_count(&shop->grid, RACE_ROAD);
    Cutter cutter = {.shop = shop, .room = road / (size_t)damage->share + 4};
    cutter.queue = workshop_alloc(shop, cutter.room, sizeof *cutter.queue);
    if (!cutter.queue)
        return false;
    for (int i = 0; i < damage->count; i++)
        flood(&cutter, damage->cuts[i]);
    return !cutter.too_much;
}
