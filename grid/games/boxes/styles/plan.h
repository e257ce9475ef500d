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
} Draft;

/* The parts of a workshop's scratch. */
typedef struct {
    int32_t *depths; /* one for each square */
    Square *queue;   /* room for every square */
    Square *route;   /* likewise */
    Draft *spare;
} PlanScratch;

static inline Draft *draft_of(const GenContext *context)
{
    return context->plan;
}

static inline Grid draft_walls(const GenContext *context)
{
    return (Grid){context->grid.rows, context->grid.cols, draft_of(context)->squares};
}

PlanScratch draft_scratch(const GenContext *context);
void draft_copy(const GenContext *context, Draft *to, const Draft *from);

/* These two serve every style as they are. */
StyleLimits draft_scope(const Recipe *recipe);
bool draft_paint(GenContext *context);

/* Paints no pieces. Floor that the walker could never get to is painted as wall. */
void draft_paint_floor(GenContext *context);

/* Enough pushes to make a puzzle of this size. */
uint64_t draft_usual_pushes(GridSize size);

/* The pushes that are asked for, and no fewer than usual if there is a choice. */
Range draft_pushes(const Recipe *recipe);

static inline unsigned excess(uint64_t amount, uint64_t allowed)
{
    return amount > allowed ? (unsigned)(amount - allowed) : 0;
}

#endif
