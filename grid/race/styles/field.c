/* field: open ground, with rocks and hedges in the way. */
#include "grid/race/styles/obstacles.h"
#include "grid/race/styles/scatter.h"
#include "grid/race/styles/traps.h"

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

static void sketch(Workshop *shop)
{
    scatter_begin(shop, terrain_for(shop->recipe));
    scatter_fill(shop->plan, &shop->random);
    /* Or every field of one size would have the same answer. */
    const int most = shop->recipe->unique || shop->recipe->trap ? 1 : 3;

    ((Scatter *)shop->plan)->delay = race_is_car(shop->recipe->rules)
                                         ? random_between(&shop->random, 2, 2 * most + 1)
                                         : random_between(&shop->random, 1, most);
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
