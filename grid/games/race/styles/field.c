/* field: open ground, with rocks and hedges in the way. */
#include "grid/games/race/styles/obstacles.h"
#include "grid/games/race/styles/scatter.h"
#include "grid/games/race/styles/traps.h"

static Terrain terrain_for(const Recipe *recipe)
{
    const int scale = scatter_scale(recipe->size);
    return (Terrain){.small = MAX(scale * 17 / 16, UNIT * 3 / 4),
                     .large = MAX(scale * 5 / 2, UNIT),
                     .near = MAX(scale * 3 / 2, UNIT),
                     .far = MAX(scale * 5 / 2, UNIT * 3 / 2),
                     .reach = scale * 12,
                     .wiggle = 3};
}

/* Drawn by lot, or every field of one size would have the same answer. Other demands come first. */
static int choose_delay(Workshop *shop)
{
    const int most = shop->recipe->unique || shop->recipe->trap ? 1 : 3;
    if (race_is_car(shop->recipe->rules))
        return random_between(&shop->random, 2, 2 * most + 1);
    return random_between(&shop->random, 1, most);
}

static void sketch(Workshop *shop)
{
    Scatter *scatter = shop->plan;
    scatter_begin(shop, terrain_for(shop->recipe));
    scatter_fill(scatter, &shop->random);
    scatter->delay = choose_delay(shop);
}

static unsigned flaws(Workshop *shop, const Solution *solution)
{
    return obstacles_flaws(shop, solution, ((const Scatter *)shop->plan)->delay);
}

static Scope scope(const Recipe *recipe)
{
    return obstacles_scope(recipe, scatter_scope(recipe, terrain_for(recipe)));
}

const Style field_style = {
    .name = "field",
    .summary = "open ground, with rocks and hedges in the way",
    .least_side = 5,
    .objection = trap_objection,
    .scope = scope,
    .sketch = sketch,
    .edit = scatter_edit,
    .spoil = damage_open_track,
    .paint = scatter_paint,
    .flaws = flaws,
};
