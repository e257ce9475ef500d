/* islands: a sea of off-road, which can be crossed only by jumping from one island to the next. */

#include "grid/race/styles/scatter.h"
#include "grid/race/styles/traps.h"

enum {
    LEAST_STRAIT = UNIT * 3 / 2, /* more than a square's diagonal, so no two islands touch */
    TRIES_AT_A_LINK = 12,
};

static const char *objection(const Recipe *recipe)
{
    if (race_is_car(recipe->rules))
        return "cannot be finished without jumping, so it needs --rules jump";
    if (style_cap(recipe) < 2)
        return "cannot be finished without jumping, so it needs a --max-speed of 2 or more";
    return trap_objection(recipe);
}

static Terrain terrain_for(const Recipe *recipe)
{
    const int scale = scatter_scale(recipe->size);
    const int strait =
        root((int64_t)scale * UNIT); /* as a jump grows with the root of its run-up */
    const int leap = MAX((style_cap(recipe) - 1) * UNIT, LEAST_STRAIT);
    const int small = style_side(recipe->size) < USUAL_SIDE / 2 ? UNIT * 3 / 4 : scale * 3 / 2;
    return (Terrain){.blobs_are_road = true,
                     .small = small,
                     .large = MAX(scale * 3, small),
                     .near = clamped(strait * 2 - UNIT / 2, LEAST_STRAIT, leap),
                     .far = clamped(strait * 3 - UNIT * 3 / 4, LEAST_STRAIT, leap),
                     .reach = scale * 9,
                     .wiggle = 12};
}

/* The next island toward the finish, a short jump from the last. False if there is no room. */
static bool add_link(Scatter *scatter, Random *random)
{
    const Terrain terrain = scatter->terrain;
    const Point goal = scatter->finish.at;
    const Disc last = scatter_nearest(scatter, goal)->disc;
    for (int tries = 0; tries < TRIES_AT_A_LINK && scatter->count < scatter->room; tries++) {
        const int radius = random_between(random, terrain.small, terrain.large);
        const Point ahead =
            point_stretched(point_between(last.at, goal), last.radius + terrain.near + radius + 4);
        const Point at = point_add(last.at, point_turned(ahead, random_between(random, -10, 10)));
        if (scatter_clearance(scatter, at, NO_BLOB) >= radius + terrain.near) {
            scatter_add_blob(scatter, (Disc){at, radius}, random);
            return true;
        }
    }
    return false;
}

/* A chain of islands comes first, so that there is likely to be a way across. */
static void sketch(Workshop *shop)
{
    Scatter *scatter = shop->plan;
    const Terrain terrain = terrain_for(shop->recipe);
    scatter_begin(shop, terrain);
    const int radius =
        random_between(&shop->random, (terrain.small + terrain.large) / 2, terrain.large);
    scatter_add_blob(scatter, (Disc){scatter->start.at, radius}, &shop->random);
    while (add_link(scatter, &shop->random) &&
           scatter_clearance(scatter, scatter->finish.at, NO_BLOB) > terrain.near + terrain.small)
        continue;
    scatter_fill(scatter, &shop->random);
    const Point goal = scatter->finish.at;
    scatter->finish.at = scatter_nearest(scatter, goal)->disc.at;
    if (!points_are_within(goal, scatter->finish.at,
                           MAX(point_distance(goal, scatter->start.at) / 3, terrain.large)))
        scatter->count = 0; /* no island is near enough to the goal, so there is nothing to paint */
}

static int island_of(Scatter *scatter, Gate gate)
{
    return scatter_nearest(scatter, square_centre(point_square(gate.at, scatter->size)))->blob;
}

static unsigned flaws(Workshop *shop, const Solution *solution)
{
    Scatter *scatter = shop->plan;
    (void)solution;
    return island_of(scatter, scatter->start) == island_of(scatter, scatter->finish) ? FLAW_FATAL
                                                                                     : 0;
}

/* Among a few islands a strait can be widened anywhere; a wide sea is like open ground. */
static void spoil(Workshop *shop, const Solution *now)
{
    if (style_side(shop->recipe->size) <= 2 * USUAL_SIDE)
        damage_narrow_track(shop, now);
    else
        damage_open_track(shop, now);
}

static Scope scope(const Recipe *recipe)
{
    return scatter_scope(recipe, terrain_for(recipe));
}

const Style islands_style = {
    .name = "islands",
    .summary = "islands, with no way across but to jump",
    .least_side = 6,
    .objection = objection,
    .scope = scope,
    .sketch = sketch,
    .edit = scatter_edit,
    .spoil = spoil,
    .paint = scatter_paint,
    .flaws = flaws,
};
