/* The plan that every style of maze works on: walls, and three pieces that stand among them. */
#ifndef GRID_GAMES_BOXES_STYLES_PLAN_H
#define GRID_GAMES_BOXES_STYLES_PLAN_H

#include "grid/games/boxes/styles/styles.h"
#include "grid/games/boxes/styles/walls.h"

typedef struct {
    Square walker, box, target;
    bool futile;      /* the last change is already known to be no good */
    bool rebuilt;     /* the walls have been moved since they were drawn */
    int margin;       /* the thickness of the outer wall, which no edit touches */
    Texture sketched; /* of the walls before any edit */
    char squares[];   /* walls and floor only */
} BoxesPlan;

/* The parts of GenContext.scratch. */
typedef struct {
    int32_t *depths; /* one for each square */
    Square *queue;   /* room for every square */
    Square *route;   /* likewise */
    BoxesPlan *spare;
} PlanScratch;

static inline BoxesPlan *plan_of(const GenContext *context)
{
    return context->plan;
}

static inline Grid plan_walls(const GenContext *context)
{
    return (Grid){context->grid.rows, context->grid.cols, plan_of(context)->squares};
}

PlanScratch boxes_plan_scratch(const GenContext *context);
void boxes_plan_copy(const GenContext *context, BoxesPlan *to, const BoxesPlan *from);

/* These two serve every style as they are. */
StyleLimits boxes_plan_limits(const Recipe *recipe);
bool boxes_plan_paint(GenContext *context);

/* Paints no pieces. Floor that the walker could never get to is painted as wall. */
void boxes_plan_paint_floor(GenContext *context);

/* Enough pushes to make a puzzle of this size. */
uint64_t boxes_plan_usual_pushes(GridSize size);

/* The pushes that are asked for, and no fewer than usual if there is a choice. */
Range boxes_plan_pushes(const Recipe *recipe);

static inline unsigned excess(uint64_t amount, uint64_t allowed)
{
    return amount > allowed ? (unsigned)(amount - allowed) : 0;
}

#endif
