/* A drawn warehouse. Edits move its doors and pillars. Its walls move only if the pushes that are
 * asked for cannot be had otherwise, and then they are kept straight. */
#include "grid/games/boxes/styles/lengthen.h"
#include "grid/games/boxes/styles/place_target.h"
#include "grid/games/boxes/styles/quality.h"
#include "grid/games/boxes/styles/rooms_edit.h"
#include "grid/games/boxes/styles/rooms_layout.h"

enum {
    SMALLEST_WALLED_SIDE = 10,
    SPARE_CORNERS = 8, /* that edits may add to the outlines: two doors or pillars */
    PINCH_PENALTY = 20,
    REDRAWN_SQUARES = 4000, /* in all the warehouses that are tried before any walls are moved */
    REFIT_PATIENCE = 200,
    REBUILD_PATIENCE_PER_SQUARE = 120,
};

/* Whether the box has to cover over a third of the floor. */
static bool is_crowded(const Recipe *recipe)
{
    const GridSize size = recipe->size;
    return recipe->difficulty.low > (uint64_t)(size.rows - 2) * (uint64_t)(size.cols - 2) / 3;
}

static unsigned blemishes(const GenContext *context)
{
    const Texture sketched = plan_of(context)->sketched, now = boxes_texture_of(&context->grid);
    return PINCH_PENALTY * now.pinches + excess(now.corners, sketched.corners + SPARE_CORNERS) +
           excess(sketched.floor - sketched.floor / 16, now.floor);
}

/* While walls move, every corner counts against them, and so does thickness. */
static unsigned raggedness(const GenContext *context)
{
    const Texture sketched = plan_of(context)->sketched, now = boxes_texture_of(&context->grid);
    return now.corners + excess(sketched.floor - sketched.floor / 8, now.floor);
}

static const Method REFITTING = {boxes_rooms_refit, blemishes, .accept_percent = 50};
static const Method REBUILDING = {boxes_rooms_rebuild, raggedness, .accept_percent = 66};

static void draw(GenContext *context)
{
    Grid walls = plan_walls(context);
    /* Where there is no room for an outer wall, the edge of the grid serves. */
    plan_of(context)->margin =
        MIN(walls.rows, walls.cols) >= SMALLEST_WALLED_SIDE && !is_crowded(context->recipe);
    boxes_rooms_layout(&walls, plan_of(context)->margin, &context->random);
    boxes_edit_begin(context);
}

/* A small warehouse is quickly drawn, so several get the chance to keep their walls. */
static bool draw_and_refit(GenContext *context)
{
    const size_t area = grid_area(&context->grid);
    for (size_t left = is_crowded(context->recipe) ? 1 : 1 + REDRAWN_SQUARES / area; left; left--) {
        draw(context);
        if (boxes_lengthen(context, &REFITTING, REFIT_PATIENCE))
            return true;
    }
    return false;
}

static void sketch(GenContext *context)
{
    BoxesPlan *plan = plan_of(context);
    plan->rebuilt = !draw_and_refit(context);
    if (plan->rebuilt) {
        boxes_lengthen(context, &REBUILDING,
                       REBUILD_PATIENCE_PER_SQUARE * (uint64_t)grid_area(&context->grid));
        boxes_plan_paint_floor(context);
        plan->sketched = boxes_texture_of(&context->grid);
    }
    boxes_place_target(context);
}

static void edit(GenContext *context, const Solution *now)
{
    const bool rebuild = plan_of(context)->rebuilt && !one_in(&context->random, 4);
    boxes_edit_plan(context, now, rebuild ? boxes_rooms_rebuild : boxes_rooms_refit);
}

static void spoil(GenContext *context, const Solution *now)
{
    boxes_edit_spoil(context, now, boxes_rooms_refit);
}

static unsigned flaws(GenContext *context, const Solution *solution)
{
    return boxes_quality_flaws(context, solution) + blemishes(context);
}

const Style boxes_rooms = {
    .name = "rooms",
    .summary = "rooms, doors and corridors, like a warehouse",
    .min_side = 5,
    .limits = boxes_plan_limits,
    .sketch = sketch,
    .edit = edit,
    .spoil = spoil,
    .paint = boxes_plan_paint,
    .flaws = flaws,
};
