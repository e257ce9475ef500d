#include "grid/games/boxes/engine/routes.h"

/* Between two sides, when neither straight on nor past an open corner will do. */
enum { SHORTEST_DETOUR = 4 };

/* A spot that the box passes on some route with fewest pushes. */
typedef struct {
    Spot box;
    Directions onward;                            /* the pushes by which such routes leave it */
    uint64_t walks[DIRECTIONS], ways[DIRECTIONS]; /* of the best paths after each of those */
} Stop;

/* Only two layers of stops are kept: the one being read, and the one before it. */
typedef struct {
    const Floor *floor;
    const Marks *marks;
    Walks *walks;
    Routes *routes;
    Stop *earlier;
    uint32_t earlier_count;
    uint32_t *places; /* for each spot, its index in `earlier` plus 1, or 0 */
} Sweep;

static uint64_t count_multiply(uint64_t a, uint64_t b)
{
    if (a == 1)
        return b;
    return b > COUNT_TOO_MANY / a ? COUNT_TOO_MANY : a * b;
}

static void consider(Best *best, const Stop *stop, Direction push, Walk walk)
{
    const uint64_t walks = walk.length + stop->walks[push];
    if (walks > best->walks)
        return;
    if (walks < best->walks)
        *best = (Best){.walks = walks};
    best->ways = count_add(best->ways, count_multiply(walk.ways, stop->ways[push]));
    best->pushes |= only(push);
}

/* Floods for the walk to each of these pushes, but no farther than could still match the best. */
static void consider_walks(Best *best, Walks *walks, const Stop *stop, Spot walker,
                           Directions pushes, uint64_t shortest)
{
    for (; pushes; pushes = rest_of(pushes)) {
        const Direction push = first_of(pushes);
        if (stop->walks[push] + shortest > best->walks)
            continue;
        const Spot behind = floor_behind(walks->floor, stop->box, push);
        const Walk walk =
            boxes_walks_measure(walks, stop->box, walker, behind, best->walks - stop->walks[push]);
        if (walk.length != WALK_TOO_LONG)
            consider(best, stop, push, walk);
    }
}

static Best best_after(const Sweep *sweep, const Stop *stop, Direction arrival, Directions pushes)
{
    Best best = {.walks = UINT64_MAX};
    Directions detours = 0;
    for (; pushes; pushes = rest_of(pushes)) {
        const Direction push = first_of(pushes);
        if (push == arrival)
            consider(&best, stop, push, (Walk){0, 1});
        else if (walks_turn_is_open(sweep->floor, stop->box, arrival, push))
            consider(&best, stop, push, (Walk){2, 1});
        else
            detours |= only(push);
    }
    consider_walks(&best, sweep->walks, stop, floor_behind(sweep->floor, stop->box, arrival),
                   detours, SHORTEST_DETOUR);
    return best;
}

/* Tells the stop that `arrival` came from what lies ahead of that push. */
static void pass_back(Sweep *sweep, Spot box, Direction arrival, Best best)
{
    const Spot from = floor_behind(sweep->floor, box, arrival);
    if (!sweep->places[from]) {
        sweep->earlier[sweep->earlier_count].box = from;
        sweep->earlier[sweep->earlier_count].onward = 0;
        sweep->places[from] = ++sweep->earlier_count;
    }
    Stop *stop = &sweep->earlier[sweep->places[from] - 1];
    stop->onward |= only(arrival);
    stop->walks[arrival] = best.walks;
    stop->ways[arrival] = best.ways;
}

/* An arrival from which the walker can reach an onward push was settled with it, and so belongs
 * to this layer. The others belong to another time at which the box is on this spot. */
static void visit(Sweep *sweep, const Stop *stop)
{
    sweep->places[stop->box] = 0;
    for (Directions left = sweep->marks[stop->box].arrivals; left; left = rest_of(left)) {
        const Direction arrival = first_of(left);
        const Directions pushes = stop->onward & floor_sides(sweep->floor, stop->box, arrival);
        if (!pushes)
            continue;
        const Best best = best_after(sweep, stop, arrival, pushes);
        sweep->routes->choices[stop->box][arrival] = (uint8_t)best.pushes;
        pass_back(sweep, stop->box, arrival, best);
    }
}

bool boxes_routes_find(Routes *routes, const Pushes *pushes, Walks *walks, Arena *arena)
{
    const Floor *floor = pushes->floor;
    Sweep sweep = {.floor = floor, .marks = pushes->marks, .walks = walks, .routes = routes};
    Stop *stops = arena_alloc(arena, pushes->widest, sizeof *stops);
    sweep.earlier = arena_alloc(arena, pushes->widest, sizeof *stops);
    sweep.places = arena_zeroed(arena, floor->size, sizeof *sweep.places);
    routes->choices = arena_alloc(arena, floor->size, sizeof *routes->choices);
    if (!stops || !sweep.earlier || !sweep.places || !routes->choices)
        return false;

    for (Directions left = sweep.marks[floor->target].arrivals; left; left = rest_of(left))
        pass_back(&sweep, floor->target, first_of(left), (Best){.ways = 1});
    for (int32_t layer = pushes->count - 1; layer > 0; layer--) {
        Stop *const spent = stops;
        const uint32_t count = sweep.earlier_count;
        stops = sweep.earlier;
        sweep.earlier = spent;
        sweep.earlier_count = 0;
        for (uint32_t i = 0; i < count; i++)
            visit(&sweep, &stops[i]);
    }
    routes->start = (Best){.walks = UINT64_MAX};
    consider_walks(&routes->start, walks, sweep.earlier, floor->walker, sweep.earlier->onward, 0);
    return true;
}
