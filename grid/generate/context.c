#include "grid/generate/context.h"

/* A wrong solver may be a plain search, so playing one counts as this many solves. */
enum { TRAP_EFFORT = 8 };

static Puzzle puzzle_on(const GenContext *context, const Grid *grid)
{
    return (Puzzle){.game = context->recipe->game, .grid = *grid, .rules = context->recipe->rules};
}

static Solution solve(GenContext *context, const Puzzle *puzzle, SolveOptions options)
{
    Solution solution = {0};
    context->solves++;
    if (solve_cached(context->cache, puzzle, options, context->arena, &solution))
        return solution;
    context->out_of_memory = true;
    return (Solution){0};
}

static Solution solve_aside(GenContext *context, const Grid *grid, Rules rules,
                            SolveOptions options)
{
    Puzzle puzzle = puzzle_on(context, grid);
    puzzle.rules = rules;
    const ArenaMark mark = arena_mark(context->arena);
    const Solution solution = solve(context, &puzzle, options);
    arena_release(context->arena, mark);
    return solution;
}

Answer context_answer(GenContext *context, const Grid *grid)
{
    return solve_aside(context, grid, context->recipe->rules, (SolveOptions){0}).answer;
}

Solution context_count(GenContext *context, const Grid *grid, Rules rules)
{
    return solve_aside(context, grid, rules, (SolveOptions){.count = true});
}

void context_distances(GenContext *context, const Grid *grid, int32_t *distances)
{
    const Puzzle puzzle = puzzle_on(context, grid);
    const ArenaMark mark = arena_mark(context->arena);
    context->solves++;
    if (!puzzle.game->distances(&puzzle, context->arena, distances)) {
        context->out_of_memory = true;
        for (size_t i = 0; i < grid_area(grid); i++)
            distances[i] = DISTANCE_UNREACHED;
    }
    arena_release(context->arena, mark);
}

bool context_may_go_on(const GenContext *context)
{
    return context->solves < context->effort && !context->out_of_memory;
}

void *context_alloc(GenContext *context, size_t count, size_t size)
{
    void *items = arena_alloc(context->arena, count, size);
    context->out_of_memory |= !items;
    return items;
}

Solution context_solve(GenContext *context, bool count)
{
    const Puzzle puzzle = puzzle_on(context, &context->grid);
    return solve(context, &puzzle, (SolveOptions){.path = true, .count = count});
}

uint64_t context_trap_penalty(GenContext *context, const Solution *solution)
{
    const Generator *generator = context->recipe->game->generator;
    const uint64_t distance =
        generator->trap_distance ? generator->trap_distance(context, solution) : 0;
    if (distance)
        return 1 + distance;
    const Puzzle puzzle = puzzle_on(context, &context->grid);
    bool trapped = false;
    context->solves += TRAP_EFFORT;
    if (!mistake_is_trapped(&puzzle, context->recipe->trap, solution->answer, context->arena,
                            &trapped))
        context->out_of_memory = true;
    return !trapped;
}
