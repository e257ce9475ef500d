#include "grid/games/boxes/styles/plan.h"

#include <string.h>

enum {
    EFFORT_IN_SQUARES = 160 * 1000 * 1000, /* solves times area: a few seconds */
    MIN_EFFORT = 24,
    CONTEST_AREA = 20 * 20,
};

static size_t area_of(GridSize size)
{
    return (size_t)size.rows * (size_t)size.cols;
}

PlanScratch boxes_plan_scratch(const GenContext *context)
{
    const size_t area = grid_area(&context->grid);
    int32_t *depths = context->scratch;
    Square *queue = (Square *)(depths + area), *route = queue + area;
    return (PlanScratch){depths, queue, route, (BoxesPlan *)(route + area)};
}

void boxes_plan_copy(const GenContext *context, BoxesPlan *to, const BoxesPlan *from)
{
    memcpy(to, from, sizeof(BoxesPlan) + grid_area(&context->grid));
}

uint64_t boxes_plan_usual_pushes(GridSize size)
{
    const uint64_t side = (uint64_t)MIN(size.rows, size.cols);
    return side < 8 ? side - 1 : side;
}

Range boxes_plan_pushes(const Recipe *recipe)
{
    const uint64_t high = MIN(recipe->difficulty.high, area_of(recipe->size));
    const uint64_t low = MAX(recipe->difficulty.low, boxes_plan_usual_pushes(recipe->size));
    return (Range){MIN(low, high), high};
}

/* With nothing asked, a new sketch is likelier to succeed than an edit. Otherwise, the more pushes,
 * the more a sketch costs, and the longer it is worth holding on to. */
static uint64_t patience_for(const Recipe *recipe)
{
    const uint64_t pushes = boxes_plan_pushes(recipe).low;
    if (recipe->unique || recipe->trap)
        return 100 + pushes * pushes / 2;
    return recipe->impossible || pushes != boxes_plan_usual_pushes(recipe->size) ? 16 + pushes : 0;
}

/* Up to the contest's size, half as many pushes as squares can be had. Such a request gets more
 * effort, so that it is not refused for bad luck. */
static uint64_t effort_for(const Recipe *recipe)
{
    const uint64_t area = area_of(recipe->size);
    const uint64_t effort = MAX(EFFORT_IN_SQUARES / MAX(area, CONTEST_AREA), MIN_EFFORT);
    return area <= CONTEST_AREA && recipe->difficulty.low <= area / 2 ? 3 * effort : effort;
}

StyleLimits boxes_plan_limits(const Recipe *recipe)
{
    const size_t area = area_of(recipe->size), plan_size = sizeof(BoxesPlan) + area;
    return (StyleLimits){
        .plan_size = plan_size,
        .scratch_size = area * (sizeof(int32_t) + 2 * sizeof(Square)) + plan_size,
        .difficulty = {1, area},
        .effort = effort_for(recipe),
        .patience = patience_for(recipe),
    };
}

void boxes_plan_paint_floor(GenContext *context)
{
    const Grid walls = plan_walls(context);
    Grid grid = context->grid;
    Square *queue = boxes_plan_scratch(context).queue;
    memset(grid.squares, BOXES_WALL, grid_area(&grid));
    queue[0] = plan_of(context)->walker;
    grid_set(&grid, queue[0], BOXES_FLOOR);
    for (size_t head = 0, tail = 1; head < tail; head++)
        for (int side = 0; side < SIDES; side++) {
            const Square to = beside(queue[head], side);
            if (is_wall(&walls, to) || grid_at(&grid, to) == BOXES_FLOOR)
                continue;
            grid_set(&grid, to, BOXES_FLOOR);
            queue[tail++] = to;
        }
}

bool boxes_plan_paint(GenContext *context)
{
    const BoxesPlan *plan = plan_of(context);
    if (plan->futile)
        return false;
    boxes_plan_paint_floor(context);
    grid_set(&context->grid, plan->walker, BOXES_WALKER);
    grid_set(&context->grid, plan->box, BOXES_BOX);
    grid_set(&context->grid, plan->target, BOXES_TARGET);
    return true;
}
