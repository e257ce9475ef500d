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

PlanScratch draft_scratch(const GenContext *context)
{
    const size_t area = grid_area(&context->grid);
    int32_t *depths = context->scratch;
    Square *queue = (Square *)(depths + area), *route = queue + area;
    return (PlanScratch){depths, queue, route, (Draft *)(route + area)};
}

void draft_copy(const GenContext *context, Draft *to, const Draft *from)
{
    memcpy(to, from, sizeof(Draft) + grid_area(&context->grid));
}

uint64_t draft_usual_pushes(GridSize size)
{
    const uint64_t side = (uint64_t)MIN(size.rows, size.cols);
    return side < 8 ? side - 1 : side;
}

Range draft_pushes(const Recipe *recipe)
{
    const uint64_t high = MIN(recipe->difficulty.high, area_of(recipe->size));
    const uint64_t low = MAX(recipe->difficulty.low, draft_usual_pushes(recipe->size));
    return (Range){MIN(low, high), high};
}

/* With nothing asked, a new sketch is likelier to do than an edit. Otherwise, the more pushes, the
 * dearer a sketch, and the longer it is worth holding on to. */
static uint64_t patience_for(const Recipe *recipe)
{
    const uint64_t pushes = draft_pushes(recipe).low;
    if (recipe->unique || recipe->trap)
        return 100 + pushes * pushes / 2;
    return recipe->impossible || pushes != draft_usual_pushes(recipe->size) ? 16 + pushes : 0;
}

/* Up to the contest's size, half as many pushes as squares can be had. Such a request gets more
 * effort, so that it is not refused for bad luck. */
static uint64_t effort_for(const Recipe *recipe)
{
    const uint64_t area = area_of(recipe->size);
    const uint64_t effort = MAX(EFFORT_IN_SQUARES / MAX(area, CONTEST_AREA), MIN_EFFORT);
    return area <= CONTEST_AREA && recipe->difficulty.low <= area / 2 ? 3 * effort : effort;
}

StyleLimits draft_scope(const Recipe *recipe)
{
    const size_t area = area_of(recipe->size), plan_size = sizeof(Draft) + area;
    return (StyleLimits){
        .plan_size = plan_size,
        .scratch_size = area * (sizeof(int32_t) + 2 * sizeof(Square)) + plan_size,
        .difficulty = {1, area},
        .effort = effort_for(recipe),
        .patience = patience_for(recipe),
    };
}

void draft_paint_floor(GenContext *context)
{
    const Grid walls = draft_walls(context);
    Grid grid = context->grid;
    Square *queue = draft_scratch(context).queue;
    memset(grid.squares, BOXES_WALL, grid_area(&grid));
    queue[0] = draft_of(context)->walker;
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

bool draft_paint(GenContext *context)
{
    const Draft *draft = draft_of(context);
    if (draft->futile)
        return false;
    draft_paint_floor(context);
    grid_set(&context->grid, draft->walker, BOXES_WALKER);
    grid_set(&context->grid, draft->box, BOXES_BOX);
    grid_set(&context->grid, draft->target, BOXES_TARGET);
    return true;
}
