/* field: open ground, with rocks and hedges in the way. */
#include "grid/race/styles/scatter.h"

/* On a larger grid a solve is too dear to be spent on making sure that the rocks matter. */
enum { CHECKED_AREA = 2500, CHECKED_STEPS = 7 };

static Terrain terrain_for(const Recipe *recipe)
{
    const int scale = scatter_scale(recipe->size);
    return (Terrain){.small = MAX(scale * 7 / 8, UNIT * 3 / 4),
                     .large = MAX(scale * 9 / 4, UNIT),
                     .near = MAX(scale * 3 / 2, UNIT),
                     .far = MAX(scale * 3, UNIT * 3 / 2),
                     .reach = scale * 8};
}

static void sketch(Workshop *shop)
{
    scatter_begin(shop, terrain_for(shop->recipe));
    scatter_fill(shop->plan, &shop->random);
}

/* Whether the race would be as short with no rocks at all. */
static bool rocks_are_idle(Workshop *shop, Answer answer)
{
    const size_t area = grid_area(&shop->grid);
    Grid bare = {shop->grid.rows, shop->grid.cols, workshop_alloc(shop, area, 1)};
    if (!bare.squares)
        return true;
    for (size_t i = 0; i < area; i++)
        bare.squares[i] =
            (char)(shop->grid.squares[i] == RACE_OFF_ROAD ? RACE_ROAD : shop->grid.squares[i]);
    return answer_compare(workshop_answer(shop, &bare), answer) == 0;
}

static unsigned flaws(Workshop *shop, const Solution *solution)
{
    if (!solution->answer.solvable)
        return 0;
    if (style_wants_speed(shop->recipe))
        return style_speed_flaws(shop->recipe, style_path(shop, solution));
    return solution->answer.costs[0] >= CHECKED_STEPS && grid_area(&shop->grid) <= CHECKED_AREA &&
           rocks_are_idle(shop, solution->answer);
}

static Scope scope(const Recipe *recipe)
{
    return scatter_scope(recipe, terrain_for(recipe));
}

const Style field_style = {
    .name = "field",
    .summary = "open ground, with rocks and hedges in the way",
    .least_side = 5,
    .scope = scope,
    .sketch = sketch,
    .edit = scatter_edit,
    .spoil = damage_near_start,
    .paint = scatter_paint,
    .flaws = flaws,
};
