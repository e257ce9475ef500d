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
    Workshop shop;
    const Style *style;
    Scope scope;
    Foothold kept;
    Score best;
    ArenaMark mark; /* what lies above it belongs to one try */
} Climber;

static const Score hopeless = {.lacks = {LACK_ALL}};
static const Score perfect = {0};

static bool is_worse(Score a, Score b)
{
    for (size_t i = 0; i < LACK_KINDS; i++)
        if (a.lacks[i] != b.lacks[i])
            return a.lacks[i] > b.lacks[i];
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
    const Recipe *recipe = climber->shop.recipe;
    if (!solution->answer.solvable)
        return hopeless;
    Score score = {.difficulty = solution->answer.costs[0]};
    score.lacks[LACK_DIFFICULTY] = distance(recipe->difficulty, score.difficulty);
    if (recipe->unique && !score.lacks[LACK_DIFFICULTY])
        score.lacks[LACK_UNIQUENESS] = solution->count - 1;
    if (is_worse(score, rival))
        return score;

    score.lacks[LACK_STYLE] = climber->style->flaws(&climber->shop, solution);
    if (score.lacks[LACK_STYLE] == FLAW_FATAL)
        return hopeless;
    if (recipe->trap && !score.lacks[LACK_DIFFICULTY] && !score.lacks[LACK_STYLE])
        score.lacks[LACK_TRAP] = workshop_trap_lack(&climber->shop, solution);
    if (score.lacks[LACK_STYLE] || score.lacks[LACK_TRAP])
        score.lacks[LACK_UNIQUENESS] = 0;
    return score;
}

static void keep(Climber *climber, const Solution *solution)
{
    Foothold *kept = &climber->kept;
    memcpy(kept->plan, climber->shop.plan, climber->scope.plan_size);
    buffer_clear(&kept->path);
    buffer_puts(&kept->path, solution->path);
    climber->shop.out_of_memory |= kept->path.failed;
    kept->solution = *solution;
    kept->solution.path = buffer_text(&kept->path);
}

/* Ends a try: the plan is kept with its solution, or if there is none to keep, taken back. */
static void settle(Climber *climber, const Solution *solution)
{
    if (solution)
        keep(climber, solution);
    else
        memcpy(climber->shop.plan, climber->kept.plan, climber->scope.plan_size);
    climber->shop.undone = !solution;
    arena_release(climber->shop.arena, climber->mark);
}

/* A plan that cannot be painted costs a solve too, so that every loop here ends. */
static bool paint(Climber *climber)
{
    const bool painted = climber->style->paint(&climber->shop);
    climber->shop.solves += !painted;
    return painted;
}

/* Keeps the plan if it has a solution and is no worse than the last; says whether it did. */
static bool try_plan(Climber *climber)
{
    const bool count = climber->scope.counts || climber->shop.recipe->unique;
    const Solution solution =
        paint(climber) ? workshop_solve(&climber->shop, count) : (Solution){0};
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
    climber->style->sketch(&climber->shop);
    if (!try_plan(climber))
        return false;
    for (uint64_t idle = 0; is_worse(climber->kept.score, perfect);) {
        if (idle >= climber->scope.patience || !workshop_may_go_on(&climber->shop))
            return false;
        const Score before = climber->kept.score;
        climber->style->edit(&climber->shop, &climber->kept.solution);
        try_plan(climber);
        idle = is_worse(before, climber->kept.score) ? 0 : idle + 1;
    }
    return true;
}

/* True if the plan has no solution and no flaws. Otherwise it is kept if it has a solution. */
static bool try_spoilt_plan(Climber *climber)
{
    const bool painted = paint(climber);
    const Solution solution = painted ? workshop_solve(&climber->shop, false) : (Solution){0};
    if (painted && !solution.answer.solvable && !climber->style->flaws(&climber->shop, &solution))
        return true;
    settle(climber, solution.answer.solvable ? &solution : NULL);
    return false;
}

/* An impossible puzzle looks as if it had a solution because, one change ago, it had. */
static bool spoil(Climber *climber)
{
    for (uint64_t tries = 0; tries <= climber->scope.patience && workshop_may_go_on(&climber->shop);
         tries++) {
        climber->style->spoil(&climber->shop, &climber->kept.solution);
        if (try_spoilt_plan(climber))
            return true;
    }
    return false;
}

static bool equip(Climber *climber)
{
    Workshop *shop = &climber->shop;
    shop->plan = arena_zeroed(shop->arena, 1, climber->scope.plan_size);
    shop->scratch = arena_zeroed(shop->arena, 1, MAX(climber->scope.scratch_size, 1));
    climber->kept.plan = arena_zeroed(shop->arena, 1, climber->scope.plan_size);
    climber->mark = arena_mark(shop->arena);
    return shop->plan && shop->scratch && climber->kept.plan &&
           id_random(shop->recipe, &shop->random);
}

bool climb(const Recipe *recipe, uint64_t effort, Arena *arena, Grid *grid, Outcome *outcome)
{
    Climber climber = {.shop = {.recipe = recipe, .grid = *grid, .arena = arena, .effort = effort},
                       .style = recipe->style,
                       .scope = recipe->style->scope(recipe),
                       .best = hopeless};
    const ArenaMark mark = arena_mark(arena);
    climber.shop.out_of_memory = !equip(&climber);
    bool made = false;
    while (!made && workshop_may_go_on(&climber.shop))
        made = climb_from_sketch(&climber) && (!recipe->impossible || spoil(&climber));
    *outcome = (Outcome){made, climber.best, climber.shop.solves};
    buffer_free(&climber.kept.path);
    arena_release(arena, mark);
    return !climber.shop.out_of_memory;
}
