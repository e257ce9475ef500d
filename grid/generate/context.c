#include "grid/generate/context.h"

/* A wrong solver is no fast engine, so playing one counts as this many solves. */
enum { TRAP_EFFORT = 8 };

static Puzzle puzzle_on(const Workshop *shop, const Grid *grid)
{
    return (Puzzle){.game = shop->recipe->game, .grid = *grid, .rules = shop->recipe->rules};
}

static Solution solve(Workshop *shop, const Puzzle *puzzle, Wants wants)
{
    Solution solution = {0};
    shop->solves++;
    if (puzzle->game->solve(puzzle, wants, shop->arena, &solution))
        return solution;
    shop->out_of_memory = true;
    return (Solution){0};
}

static Solution solve_aside(Workshop *shop, const Grid *grid, Rules rules, Wants wants)
{
    Puzzle puzzle = puzzle_on(shop, grid);
    puzzle.rules = rules;
    const ArenaMark mark = arena_mark(shop->arena);
    const Solution solution = solve(shop, &puzzle, wants);
    arena_release(shop->arena, mark);
    return solution;
}

Answer workshop_answer(Workshop *shop, const Grid *grid)
{
    return solve_aside(shop, grid, shop->recipe->rules, (Wants){0}).answer;
}

Solution workshop_count(Workshop *shop, const Grid *grid, Rules rules)
{
    return solve_aside(shop, grid, rules, (Wants){.count = true});
}

void workshop_layers(Workshop *shop, const Grid *grid, int32_t *layers)
{
    const Puzzle puzzle = puzzle_on(shop, grid);
    const ArenaMark mark = arena_mark(shop->arena);
    shop->solves++;
    if (!puzzle.game->layers(&puzzle, shop->arena, layers)) {
        shop->out_of_memory = true;
        for (size_t i = 0; i < grid_area(grid); i++)
            layers[i] = LAYER_UNREACHED;
    }
    arena_release(shop->arena, mark);
}

bool workshop_may_go_on(const Workshop *shop)
{
    return shop->solves < shop->effort && !shop->out_of_memory;
}

void *workshop_alloc(Workshop *shop, size_t count, size_t size)
{
    void *items = arena_alloc(shop->arena, count, size);
    shop->out_of_memory |= !items;
    return items;
}

Solution workshop_solve(Workshop *shop, bool count)
{
    const Puzzle puzzle = puzzle_on(shop, &shop->grid);
    return solve(shop, &puzzle, (Wants){.path = true, .count = count});
}

uint64_t workshop_trap_lack(Workshop *shop, const Solution *solution)
{
    const Generator *generator = shop->recipe->game->generator;
    const uint64_t distance =
        generator->trap_distance ? generator->trap_distance(shop, solution) : 0;
    if (distance)
        return 1 + distance;
    const Puzzle puzzle = puzzle_on(shop, &shop->grid);
    bool trapped = false;
    shop->solves += TRAP_EFFORT;
    if (!mistake_is_trapped(&puzzle, shop->recipe->trap, solution->answer, shop->arena, &trapped))
        shop->out_of_memory = true;
    return !trapped;
}
