#include "grid/generate/hill_climb.h"

#include <string.h>

#include "grid/generate/context.h"
#include "grid/generate/id.h"

/* The plan to go back to, and what is known of it. */
typedef struct {
    void *plan;
    Solution solution;
    Buffer path;
    Score score;
} Foothold;

typedef struct {
    GenContext context;
    const Style *style;
    StyleLimits limits;
    Foothold kept;
    Score best;
    ArenaMark mark; /* what lies above it belongs to one try */
} Climber;

static const Score hopeless = {.penalties = {PENALTY_ALL}};
static const Score perfect = {0};

static bool is_worse(Score a, Score b)
{
    for (size_t i = 0; i < PENALTY_KINDS; i++)
        if (a.penalties[i] != b.penalties[i])
            return a.penalties[i] > b.penalties[i];
    return false;
}

static uint64_t distance(Range range, uint64_t number)
{
    if (number < range.low)
        return range.low - number;
    return number > range.high ? number - range.high : 0;
}

/* Flaws and traps are dear, so they are not looked for once the score cannot match `rival`. A lack
 * is left at 0 while there is a graver one, so that it does not narrow the way to mending that. */
static Score assess(Climber *climber, const Solution *solution, Score rival)
{
    const Recipe *recipe = climber->context.recipe;
    if (!solution->answer.solvable)
        return hopeless;
    Score score = {.difficulty = solution->answer.costs[0]};
    score.penalties[PENALTY_DIFFICULTY] = distance(recipe->difficulty, score.difficulty);
    if (recipe->unique && !score.penalties[PENALTY_DIFFICULTY])
        score.penalties[PENALTY_UNIQUENESS] = solution->count - 1;
    if (is_worse(score, rival))
        return score;

    score.penalties[PENALTY_STYLE] = climber->style->flaws(&climber->context, solution);
    if (score.penalties[PENALTY_STYLE] == FLAW_FATAL)
        return hopeless;
    if (recipe->trap && !score.penalties[PENALTY_DIFFICULTY] && !score.penalties[PENALTY_STYLE])
        score.penalties[PENALTY_TRAP] = context_trap_penalty(&climber->context, solution);
    if (score.penalties[PENALTY_STYLE] || score.penalties[PENALTY_TRAP])
        score.penalties[PENALTY_UNIQUENESS] = 0;
    return score;
}

static void keep(Climber *climber, const Solution *solution)
{
    Foothold *kept = &climber->kept;
    memcpy(kept->plan, climber->context.plan, climber->limits.plan_size);
    buffer_clear(&kept->path);
    buffer_puts(&kept->path, solution->path);
    climber->context.out_of_memory |= kept->path.failed;
    kept->solution = *solution;
    kept->solution.path = buffer_text(&kept->path);
}

/* Ends a try: the plan is kept with its solution, or if there is none to keep, taken back. */
static void settle(Climber *climber, const Solution *solution)
{
    if (solution)
        keep(climber, solution);
    else
        memcpy(climber->context.plan, climber->kept.plan, climber->limits.plan_size);
    climber->context.undone = !solution;
    arena_release(climber->context.arena, climber->mark);
}

/* A plan that cannot be painted costs a solve too, so that every loop here ends. */
static bool paint(Climber *climber)
{
    const bool painted = climber->style->paint(&climber->context);
    climber->context.solves += !painted;
    return painted;
}

/* Keeps the plan if it has a solution and is no worse than the last; says whether it did. */
static bool try_plan(Climber *climber)
{
    const bool count = climber->limits.counts || climber->context.recipe->unique;
    const Solution solution =
        paint(climber) ? context_solve(&climber->context, count) : (Solution){0};
    const Score score = assess(climber, &solution, climber->kept.score);
    const bool good = is_worse(hopeless, score) && !is_worse(score, climber->kept.score);
    settle(climber, good ? &solution : NULL);
    if (good)
        climber->kept.score = score;
    if (good && is_worse(climber->best, score))
        climber->best = score;
    return good;
}

/* True if the grid now holds a solvable puzzle that lacks nothing. */
static bool climb_from_sketch(Climber *climber)
{
    climber->kept.score = hopeless;
    climber->style->sketch(&climber->context);
    if (!try_plan(climber))
        return false;
    for (uint64_t idle = 0; is_worse(climber->kept.score, perfect);) {
        if (idle >= climber->limits.patience || !context_may_go_on(&climber->context))
            return false;
        const Score before = climber->kept.score;
        climber->style->edit(&climber->context, &climber->kept.solution);
        try_plan(climber);
        idle = is_worse(before, climber->kept.score) ? 0 : idle + 1;
    }
    return true;
}

/* True if the plan has no solution and no flaws. Otherwise it is kept if it has a solution. */
static bool try_spoilt_plan(Climber *climber)
{
    const bool painted = paint(climber);
    const Solution solution = painted ? context_solve(&climber->context, false) : (Solution){0};
    if (painted && !solution.answer.solvable &&
        !climber->style->flaws(&climber->context, &solution))
        return true;
    settle(climber, solution.answer.solvable ? &solution : NULL);
    return false;
}

/* An impossible puzzle looks as if it had a solution because, one change ago, it had. */
static bool spoil(Climber *climber)
{
    for (uint64_t tries = 0;
         tries <= climber->limits.patience && context_may_go_on(&climber->context); tries++) {
        climber->style->spoil(&climber->context, &climber->kept.solution);
        if (try_spoilt_plan(climber))
            return true;
    }
    return false;
}

static bool equip(Climber *climber)
{
    GenContext *context = &climber->context;
    context->plan = arena_zeroed(context->arena, 1, climber->limits.plan_size);
    context->scratch = arena_zeroed(context->arena, 1, MAX(climber->limits.scratch_size, 1));
    climber->kept.plan = arena_zeroed(context->arena, 1, climber->limits.plan_size);
    context->cache = solve_cache_create(context->arena, context->recipe->size);
    climber->mark = arena_mark(context->arena);
    return context->plan && context->scratch && climber->kept.plan &&
           id_random(context->recipe, &context->random);
}

bool hill_climb(const Recipe *recipe, uint64_t effort, Arena *arena, Grid *grid, Outcome *outcome)
{
    Climber climber = {
        .context = {.recipe = recipe, .grid = *grid, .arena = arena, .effort = effort},
        .style = recipe->style,
        .limits = recipe->style->limits(recipe),
        .best = hopeless};
    const ArenaMark mark = arena_mark(arena);
    climber.context.out_of_memory = !equip(&climber);
    bool made = false;
    while (!made && context_may_go_on(&climber.context))
        made = climb_from_sketch(&climber) && (!recipe->impossible || spoil(&climber));
    *outcome = (Outcome){made, climber.best, climber.context.solves};
    buffer_free(&climber.kept.path);
    arena_release(arena, mark);
    return !climber.context.out_of_memory;
}
