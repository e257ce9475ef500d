/* This climbs on the depth of the deepest square, wherever that is, which needs no walks and is a
 * far smoother slope than the pushes to one target. Small losses are allowed now and then, so that
 * it gets off the local maxima. */
#include "grid/games/boxes/styles/lengthen.h"

#include "grid/games/boxes/styles/place_target.h"

enum { PUSH_WORTH = 4 }; /* in blemishes */

typedef struct {
    GenContext *context;
    const Method *method;
    uint64_t depth;
    int64_t merit;
    uint32_t route_length; /* in PlanScratch.route */
} Ascent;

static int32_t depth_at(const GenContext *context, Square square)
{
    const Grid *grid = &context->grid;
    return grid_contains(grid, square)
               ? boxes_plan_scratch(context).depths[grid_index(grid, square)]
               : DISTANCE_UNREACHED;
}

/* Lists squares from a deepest one back toward the box, each a little shallower than the last. */
static uint32_t trace_route(const GenContext *context, int32_t depth)
{
    const PlanScratch scratch = boxes_plan_scratch(context);
    size_t index = 0;
    while (scratch.depths[index] != depth)
        index++;
    uint32_t length = 0;
    for (Square next = grid_square(&context->grid, index); depth > 0;) {
        const Square square = scratch.route[length++] = next;
        const int32_t above = depth;
        depth = 0;
        for (int side = 0; side < SIDES; side++) {
            const int32_t there = depth_at(context, beside(square, side));
            if (there > depth && there < above) {
                depth = there;
                next = beside(square, side);
            }
        }
    }
    return length;
}

/* While the route is short for the grid, only changes that are near it can matter. */
static Square pick_site(const Ascent *ascent)
{
    GenContext *context = ascent->context;
    const Square *route = boxes_plan_scratch(context).route;
    const uint32_t area = (uint32_t)grid_area(&context->grid);
    if (!ascent->route_length || random_below(&context->random, area) < 4 * ascent->depth)
        return boxes_square_anywhere(&context->grid, &context->random);
    return route[one_in(&context->random, 8)
                     ? 0
                     : random_below(&context->random, ascent->route_length)];
}

/* Takes the plan as it now is, unless its merit is below `min`. */
static bool accept(Ascent *ascent, int64_t min)
{
    GenContext *context = ascent->context;
    const uint64_t depth = boxes_measure_depths(context);
    int64_t merit = (int64_t)depth * PUSH_WORTH;
    if (!depth || merit < min)
        return false;
    boxes_plan_paint_floor(context);
    merit -= ascent->method->blemishes(context);
    if (merit < min)
        return false;
    ascent->depth = depth;
    ascent->merit = merit;
    ascent->route_length = trace_route(context, (int32_t)depth);
    return true;
}

static void try_change(Ascent *ascent)
{
    GenContext *context = ascent->context;
    BoxesPlan *plan = plan_of(context), *spare = boxes_plan_scratch(context).spare;
    boxes_plan_copy(context, spare, plan);
    if (!boxes_edit_pieces(context))
        boxes_edit_walls(context, pick_site(ascent), ascent->method->alter);
    int64_t min = ascent->merit;
    while (random_below(&context->random, 100) < ascent->method->accept_percent)
        min--;
    if (!accept(ascent, min))
        boxes_plan_copy(context, plan, spare);
}

bool boxes_lengthen(GenContext *context, const Method *method, uint64_t patience)
{
    const uint64_t goal = context->recipe->difficulty.low;
    if (goal <= boxes_plan_usual_pushes(context->recipe->size))
        return true; /* the ordinary edits are enough for so few */
    Ascent ascent = {.context = context, .method = method, .merit = INT32_MIN};
    accept(&ascent, ascent.merit);
    for (uint64_t record = 0, idle = 0; ascent.depth < goal; try_change(&ascent)) {
        idle = ascent.depth > record ? 0 : idle + 1;
        record = MAX(record, ascent.depth);
        if (idle > patience || !context_may_go_on(context))
            return false;
    }
    return true;
}
