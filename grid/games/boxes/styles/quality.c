#include "grid/games/boxes/styles/quality.h"

enum {
    MAX_TURNS_ASKED = 4,
    TWISTS = 2,
    LONG_WAY_ROUND = 6, /* walks between two pushes; stepping round an open corner takes 2 */
    MIN_TWIST_SIDE = 6, /* the shortest side on which any are asked for */
    MAX_TWIST_AREA = 1000 * 1000, /* the largest area: beyond it, there are too few solves */
};

typedef struct {
    unsigned turns;
    size_t longest_round;
} PathShape;

static PathShape shape_of(const char *path)
{
    PathShape shape = {0};
    for (const char *last_push = NULL; *path; path++) {
        if (*path >= 'a')
            continue;
        if (last_push) {
            shape.turns += *path != *last_push;
            shape.longest_round = MAX(shape.longest_round, (size_t)(path - last_push - 1));
        }
        last_push = path;
    }
    return shape;
}

static unsigned twists_asked(GridSize size, uint64_t pushes)
{
    if (MIN(size.rows, size.cols) < MIN_TWIST_SIDE || size.rows * size.cols > MAX_TWIST_AREA)
        return 0;
    return (unsigned)(pushes >= PUSHES_FOR_A_TWIST) + (pushes >= PUSHES_FOR_BOTH_TWISTS);
}

unsigned boxes_quality_flaws(const GenContext *context, const Solution *solution)
{
    if (!solution->answer.solvable)
        return 0;
    const uint64_t pushes = solution->answer.costs[BOXES_PUSHES];
    const unsigned too_short = excess(boxes_plan_pushes(context->recipe).low, pushes);
    if (too_short)
        return too_short + MAX_TURNS_ASKED + TWISTS;

    const BoxesPlan *plan = plan_of(context);
    const PathShape shape = shape_of(solution->path);
    const unsigned twists = (unsigned)is_roundabout(plan->box, plan->target, pushes) +
                            (shape.longest_round >= LONG_WAY_ROUND);
    const uint64_t turns_asked = pushes < 2 ? 0 : MIN(1 + pushes / 5, MAX_TURNS_ASKED);
    return excess(turns_asked, shape.turns) +
           excess(twists_asked(context->recipe->size, pushes), twists);
}
