#include "grid/games/boxes/styles/place_target.h"

#include <string.h>

#include "grid/games/boxes/styles/quality.h"

/* Pushes beyond the box's reach, at which a decoy is hard to see through. */
enum { DEEP_DECOY = 4 };

/* Where the box doubles back it meets no new squares, so some depths may be missing. */
static uint64_t deepest(const GenContext *context)
{
    const int32_t *depths = boxes_plan_scratch(context).depths;
    const int32_t limit = (int32_t)boxes_plan_pushes(context->recipe).high;
    int32_t max = 0;
    for (size_t i = 0, area = grid_area(&context->grid); i < area; i++)
        max = MAX(max, depths[i] <= limit ? depths[i] : 0);
    return (uint64_t)max;
}

uint64_t boxes_measure_depths(GenContext *context)
{
    const BoxesPlan *plan = plan_of(context);
    const Grid walls = plan_walls(context);
    if (square_equal(plan->walker, plan->box) || is_wall(&walls, plan->box) ||
        is_wall(&walls, plan->walker))
        return 0;
    int32_t *depths = boxes_plan_scratch(context).depths;
    memcpy(context->grid.squares, walls.squares, grid_area(&walls));
    grid_set(&context->grid, plan->walker, BOXES_WALKER_ON_TARGET);
    grid_set(&context->grid, plan->box, BOXES_BOX);
    context_distances(context, &context->grid, depths);
    return deepest(context);
}

typedef struct {
    Range depths;
    bool roundabout; /* only squares to which the box cannot go the direct way */
} TargetFilter;

/* Never the walker's square: contest programs know no symbol for a target under him. */
static bool passes(const GenContext *context, TargetFilter filter, const int32_t *depths,
                   size_t index)
{
    if (depths[index] <= 0 || !range_contains(filter.depths, (uint64_t)depths[index]))
        return false;
    const BoxesPlan *plan = plan_of(context);
    const Square square = grid_square(&context->grid, index);
    return !square_equal(square, plan->walker) &&
           (!filter.roundabout || is_roundabout(plan->box, square, (uint64_t)depths[index]));
}

/* Puts the target on any square that meets the conditions. False if there is none. */
static bool choose(GenContext *context, TargetFilter filter)
{
    const PlanScratch scratch = boxes_plan_scratch(context);
    uint32_t count = 0;
    for (size_t i = 0, area = grid_area(&context->grid); i < area; i++)
        if (passes(context, filter, scratch.depths, i))
            scratch.queue[count++] = grid_square(&context->grid, i);
    if (count)
        plan_of(context)->target = scratch.queue[random_below(&context->random, count)];
    return count > 0;
}

/* The deepest quarter of what is both wanted and possible. */
static TargetFilter filter_for(const GenContext *context, uint64_t max)
{
    const uint64_t low = MAX(boxes_plan_pushes(context->recipe).low, max - max / 4);
    return (TargetFilter){.depths = {MIN(low, max), max}};
}

static bool choose_well(GenContext *context, TargetFilter filter)
{
    const bool long_enough = filter.depths.low >= PUSHES_FOR_BOTH_TWISTS;
    return (long_enough && choose(context, (TargetFilter){filter.depths, true})) ||
           choose(context, filter);
}

void boxes_place_target(GenContext *context)
{
    const uint64_t max = boxes_measure_depths(context);
    plan_of(context)->futile = !max || !choose_well(context, filter_for(context, max));
}

void boxes_update_target(GenContext *context, uint64_t before)
{
    BoxesPlan *plan = plan_of(context);
    const uint64_t max = boxes_measure_depths(context);
    const TargetFilter filter = filter_for(context, max);
    const size_t target = grid_index(&context->grid, plan->target);
    plan->futile = max < MIN(before, boxes_plan_pushes(context->recipe).low) ||
                   !(passes(context, filter, boxes_plan_scratch(context).depths, target) ||
                     choose_well(context, filter));
}

static uint64_t squares_in_reach(const GenContext *context)
{
    const int32_t *depths = boxes_plan_scratch(context).depths;
    uint64_t count = 0;
    for (size_t i = 0; i < grid_area(&context->grid); i++)
        count += depths[i] > 0;
    return count;
}

/* Replaces the depths by the pushes that the box would need beyond its true reach, if the walker
 * could stand wherever there is floor. Returns the greatest. */
static uint64_t measure_beyond_reach(GenContext *context)
{
    const Grid *grid = &context->grid;
    const PlanScratch scratch = boxes_plan_scratch(context);
    int32_t *depths = scratch.depths;
    size_t tail = 0;
    boxes_plan_paint_floor(context);
    for (size_t i = 0; i < grid_area(grid); i++)
        if (depths[i] != DISTANCE_UNREACHED) {
            depths[i] = 0;
            scratch.queue[tail++] = grid_square(grid, i);
        }
    for (size_t head = 0; head < tail; head++)
        for (int side = 0; side < SIDES; side++) {
            const Square from = scratch.queue[head], to = beside(from, side);
            if (is_wall(grid, to) || is_wall(grid, beside(from, side ^ 1)) ||
                depths[grid_index(grid, to)] != DISTANCE_UNREACHED)
                continue;
            depths[grid_index(grid, to)] = depths[grid_index(grid, from)] + 1;
            scratch.queue[tail++] = to;
        }
    return deepest(context);
}

void boxes_place_decoy_target(GenContext *context)
{
    const uint64_t usual = boxes_plan_usual_pushes(context->recipe->size);
    BoxesPlan *plan = plan_of(context);
    plan->futile = !boxes_measure_depths(context) || squares_in_reach(context) < usual * usual / 5;
    if (plan->futile)
        return;
    const uint64_t max = measure_beyond_reach(context);
    if (max < MIN(usual / 3 + 1, DEEP_DECOY) ||
        !choose(context, (TargetFilter){.depths = {max - max / 3, max}}))
        plan->futile =
            boxes_plan_scratch(context).depths[grid_index(&context->grid, plan->target)] != 0;
}
