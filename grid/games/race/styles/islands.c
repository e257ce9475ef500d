/* islands: a sea of off-road, which can be crossed only by jumping from one island to the next. */
#include <stdlib.h>

#include "grid/games/race/styles/obstacles.h"
#include "grid/games/race/styles/scatter_edit.h"
#include "grid/games/race/styles/traps.h"

enum {
    MIN_STRAIT = UNIT * 3 / 2, /* more than a square's diagonal, so no two islands touch */
    TRIES_AT_A_LINK = 40,
    DELAY = 2,         /* the steps that the sea should cost a racer */
    SLOW = 4,          /* a cap on speed */
    STONE_LENGTH = 40, /* on a grid no longer than this, a random chain is enough */
};

static const char *objection(const Recipe *recipe)
{
    if (race_is_car(recipe->rules))
        return "cannot be finished without jumping, so it needs --rules jump";
    if (race_style_cap(recipe) < 2)
        return "cannot be finished without jumping, so it needs a --max-speed of 2 or more";
    return race_trap_objection(recipe);
}

static Terrain terrain_for(const Recipe *recipe)
{
    const int scale = race_scatter_scale(recipe->size);
    /* A jump grows only with the root of its run-up. */
    const int strait = race_isqrt((int64_t)scale * UNIT);
    const int leap = MAX((race_style_cap(recipe) - 1) * UNIT, MIN_STRAIT);
    const int small = race_style_side(recipe->size) < USUAL_SIDE / 2 ? UNIT * 3 / 4 : scale * 3 / 2;
    return (Terrain){.blobs_are_road = true,
                     .small = small,
                     .large = MAX(scale * 3, small),
                     .near = clamped(strait * 2 - UNIT / 2, MIN_STRAIT, leap),
                     .far = clamped(strait * 3 - UNIT * 3 / 4, MIN_STRAIT, leap),
                     .reach = scale * 9,
                     .wiggle = 12};
}

/* The next island toward the finish, a short jump from the last. False if there is no room. */
static bool add_link(Scatter *scatter, Random *random)
{
    const Terrain terrain = scatter->terrain;
    const FixedPoint goal = scatter->finish.at;
    const Disc last = race_scatter_nearest(scatter, goal)->disc;
    for (int tries = 0; tries < TRIES_AT_A_LINK && scatter->count < scatter->capacity; tries++) {
        const int radius = random_between(random, terrain.small, terrain.large);
        const FixedPoint ahead = race_point_stretched(point_difference(last.at, goal),
                                                      last.radius + terrain.near + radius + 4);
        const FixedPoint at =
            point_add(last.at, race_point_turned(ahead, random_between(random, -10, 10)));
        if (race_scatter_is_clear(scatter, (Disc){at, radius + terrain.near}, NO_BLOB)) {
            race_scatter_add_blob(scatter, (Disc){at, radius}, random);
            return true;
        }
    }
    return false;
}

/* A round island whose four tips are three squares wide, and `reach` from its middle square. */
static Lobe stone(const Scatter *scatter, FixedPoint at, int reach)
{
    const int radius = race_isqrt((int64_t)(reach * reach + 1) * UNIT * UNIT) + 1;
    return (Lobe){{square_centre(race_point_square(at, scatter->size)), radius}, scatter->blobs};
}

static int stone_reach(Terrain terrain, Random *random)
{
    const int size = random_between(random, terrain.small, terrain.large);
    return MAX(size / UNIT, 1);
}

/* The next stone toward the finish, with one square of sea before it. False if there is no room. */
static bool add_stone(Scatter *scatter, Random *random)
{
    const Lobe last = scatter->lobes[scatter->count - 1];
    const FixedPoint way = point_difference(last.disc.at, scatter->finish.at);
    for (int tries = 0; tries < TRIES_AT_A_LINK && scatter->count < scatter->capacity; tries++) {
        const bool down = random_between(random, 0, abs(way.row) + abs(way.col)) < abs(way.row);
        const int reach = stone_reach(scatter->terrain, random);
        const int ahead =
            (last.disc.radius / UNIT + 2 + reach) * ((down ? way.row : way.col) < 0 ? -UNIT : UNIT);
        const int aside = random_between(random, -2, 2) * UNIT;
        const FixedPoint at =
            point_add(last.disc.at, down ? (FixedPoint){ahead, aside} : (FixedPoint){aside, ahead});
        const Lobe next = stone(scatter, at, reach);
        if (points_are_within(at, next.disc.at, 1) &&
            race_scatter_is_clear(scatter, (Disc){at, next.disc.radius + MIN_STRAIT}, last.blob)) {
            scatter->lobes[scatter->count++] = next;
            scatter->blobs++;
            return true;
        }
    }
    return false;
}

/* A chain of islands comes first, so that there is likely to be a way across. A slow racer, or one
 * with no choice of ways, needs one that is sure to carry him: stepping stones. */
static void lay_chain(GenContext *context)
{
    Scatter *scatter = context->plan;
    Random *random = &context->random;
    const Terrain terrain = scatter->terrain;
    const GridSize size = scatter->size;
    const bool stones = MAX(size.rows, size.cols) > STONE_LENGTH &&
                        (race_style_cap(context->recipe) <= SLOW || style_is_long(size));
    if (stones) {
        scatter->lobes[scatter->count++] =
            stone(scatter, scatter->start.at, stone_reach(terrain, random));
        scatter->blobs++;
    } else {
        const int radius =
            random_between(random, (terrain.small + terrain.large) / 2, terrain.large);
        race_scatter_add_blob(scatter, (Disc){scatter->start.at, radius}, random);
    }
    while ((stones ? add_stone : add_link)(scatter, random) &&
           race_scatter_is_clear(
               scatter, (Disc){scatter->finish.at, terrain.near + terrain.small + 1}, NO_BLOB))
        continue;
}

static void sketch(GenContext *context)
{
    Scatter *scatter = context->plan;
    const Terrain terrain = terrain_for(context->recipe);
    race_scatter_begin(context, terrain);
    lay_chain(context);
    race_scatter_fill(scatter, &context->random);
    const FixedPoint goal = scatter->finish.at;
    scatter->finish.at = race_scatter_nearest(scatter, goal)->disc.at;
    const int allowed = MAX(race_point_distance(goal, scatter->start.at) / 3, terrain.large);
    if (!points_are_within(goal, scatter->finish.at, allowed))
        scatter->count = 0; /* no island is near enough to the goal, so there is nothing to paint */
}

static int island_of(Scatter *scatter, Gate gate)
{
    return race_scatter_nearest(scatter, square_centre(race_point_square(gate.at, scatter->size)))
        ->blob;
}

static unsigned flaws(GenContext *context, const Solution *solution)
{
    Scatter *scatter = context->plan;
    if (island_of(scatter, scatter->start) == island_of(scatter, scatter->finish))
        return FLAW_FATAL;
    return race_obstacles_flaws(context, solution, DELAY);
}

/* Among a few islands a strait can be widened anywhere; a wide sea is like open ground. */
static void spoil(GenContext *context, const Solution *now)
{
    if (race_style_side(context->recipe->size) <= 2 * USUAL_SIDE)
        race_cuts_add_narrow(context, now);
    else
        race_cuts_add_open(context, now);
}

static StyleLimits limits(const Recipe *recipe)
{
    return race_obstacles_limits(recipe, race_scatter_limits(recipe, terrain_for(recipe)));
}

const Style race_islands_style = {
    .name = "islands",
    .summary = "islands, with no way across but to jump",
    .min_side = 6,
    .objection = objection,
    .limits = limits,
    .sketch = sketch,
    .edit = race_scatter_edit,
    .spoil = spoil,
    .paint = race_scatter_paint,
    .flaws = flaws,
};
