/* field: open ground, with rocks and hedges in the way. */
#include "grid/games/race/styles/obstacles.h"
#include "grid/games/race/styles/scatter_edit.h"
#include "grid/games/race/styles/traps.h"

static Terrain terrain_for(const Recipe *recipe)
{
    const int scale = race_scatter_scale(recipe->size);
    return (Terrain){.small = MAX(scale * 17 / 16, UNIT * 3 / 4),
                     .large = MAX(scale * 5 / 2, UNIT),
                     .near = MAX(scale * 3 / 2, UNIT),
                     .far = MAX(scale * 5 / 2, UNIT * 3 / 2),
                     .reach = scale * 12,
                     .wiggle = 3};
}

/* Chosen at random, or every field of one size would have the same answer. Other demands come
 * first. */
static int choose_delay(GenContext *context)
{
    const int max = context->recipe->unique || context->recipe->trap ? 1 : 3;
    if (race_is_car(context->recipe->rules))
        return random_between(&context->random, 2, 2 * max + 1);
    return random_between(&context->random, 1, max);
}

static void sketch(GenContext *context)
{
    Scatter *scatter = context->plan;
    race_scatter_begin(context, terrain_for(context->recipe));
    race_scatter_fill(scatter, &context->random);
    scatter->delay = choose_delay(context);
}

static unsigned flaws(GenContext *context, const Solution *solution)
{
    return race_obstacles_flaws(context, solution, ((const Scatter *)context->plan)->delay);
}

static StyleLimits limits(const Recipe *recipe)
{
    return race_obstacles_limits(recipe, race_scatter_limits(recipe, terrain_for(recipe)));
}

const Style race_field_style = {
    .name = "field",
    .summary = "open ground, with rocks and hedges in the way",
    .min_side = 5,
    .objection = race_trap_objection,
    .limits = limits,
    .sketch = sketch,
    .edit = race_scatter_edit,
    .spoil = race_cuts_add_open,
    .paint = race_scatter_paint,
    .flaws = flaws,
};
