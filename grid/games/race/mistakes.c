/* The typical wrong solvers. Some solve another puzzle correctly, and the engine plays those. The
 * rest are switches on one textbook breadth-first search. */
#include <stdlib.h>

#include "grid/games/race/rules.h"
#include "grid/model/mistake.h"

typedef enum {
    SQUARE_ONLY,
    ONE_START,
    ONE_FINISH,
    ONE_AXIS,
    NO_JUMP,
    SPEED_5,
    MUST_STOP,
    NO_FIRST_STEP,
} Flaw;

enum { ORDERS = 8, WRONG_CAP = 5 };

static bool is_capped_at(Rules rules, int speed)
{
    return rules.values[RACE_MAX_SPEED] && rules.values[RACE_MAX_SPEED] <= speed;
}

static const char *jumping_is_moot(Rules rules)
{
    return race_is_car(rules) ? "car rules allow no jumps" : NULL;
}

static const char *speed_is_moot(Rules rules)
{
    return is_capped_at(rules, WRONG_CAP) ? "max-speed is 5 or less" : NULL;
}

static const char *stopping_is_moot(Rules rules)
{
    if (race_is_car(rules))
        return "a car need not land on F";
    return is_capped_at(rules, 1) ? "max-speed is 1" : NULL;
}

static const Mistake mistakes[] = {
    [SQUARE_ONLY] = {"square-only", "marks squares, not (square, velocity), as visited", ORDERS,
                     SIGN_ANY_COST, true, NULL},
    [ONE_START] = {"one-start", "starts from the first S only, and takes the others for road", 1,
                   SIGN_ANY_COST, true, NULL},
    [ONE_FINISH] = {"one-finish", "aims at the first F only, and takes the others for road", 1,
                    SIGN_ANY_COST, true, NULL},
    [ONE_AXIS] = {"one-axis", "changes only one component of the velocity in a turn", 1,
                  SIGN_ANY_COST, true, NULL},
    [NO_JUMP] = {"no-jump", "plays car rules, and so never jumps over off-road squares", 1,
                 SIGN_WORSE, true, jumping_is_moot},
    [SPEED_5] = {"speed-5", "never goes faster than 5", 1, SIGN_ANY_COST, true, speed_is_moot},
    [MUST_STOP] = {"must-stop", "has to land on F with both components of the velocity at most 1",
                   1, SIGN_ANY_COST, true, stopping_is_moot},
    [NO_FIRST_STEP] = {"no-first-step",
                       "does not count the first step, in which the racer stands still", 1,
                       SIGN_ANY_COST, false, NULL},
};

typedef struct {
    int16_t row, col, row_speed, col_speed;
} Racer;

typedef struct {
    Racer *racers;
    size_t count, capacity;
} Queue;

typedef struct {
    Flaw flaw;
    Grid grid; /* the track and the rules, as this solver sees them */
    Rules rules;
    Velocity changes[9]; /* in the order in which it tries them */
    size_t change_count;

    Arena *arena;
    Velocity top;
    uint8_t **seen; /* for each square that was reached, a bit for each velocity */
    Queue now, next;
    bool finished;
} MistakeSolver;

/* Order 0 is two nested loops from -1 to 1, the outer one over the row's change. Adding 1 reverses
 * the inner loop, adding 2 reverses the outer one, and adding 4 makes the outer one the column's.
 */
static void list_changes(MistakeSolver *solver, size_t order)
{
    for (int i = 0; i < 9; i++) {
        const int inner = order & 1 ? 1 - i % 3 : i % 3 - 1;
        const int outer = order & 2 ? 1 - i / 3 : i / 3 - 1;
        if (solver->flaw != ONE_AXIS || !inner || !outer)
            solver->changes[solver->change_count++] =
                order & 4 ? (Velocity){inner, outer} : (Velocity){outer, inner};
    }
}

static void keep_only_first(Grid *grid, char symbol)
{
    bool found = false;
    for (size_t i = 0; i < grid_area(grid); i++)
        if (grid->squares[i] == symbol) {
            if (found)
                grid->squares[i] = RACE_ROAD;
            found = true;
        }
}

static bool only_misreads(Flaw flaw)
{
    return flaw == ONE_START || flaw == ONE_FINISH || flaw == NO_JUMP || flaw == SPEED_5;
}

/* Applies the flaws that amount to solving another puzzle. */
static bool misread(MistakeSolver *solver)
{
    if (solver->flaw == NO_JUMP)
        solver->rules.values[RACE_RULES] = RACE_CAR;
    if (solver->flaw == SPEED_5 && !is_capped_at(solver->rules, WRONG_CAP))
        solver->rules.values[RACE_MAX_SPEED] = WRONG_CAP;
    if (solver->flaw != ONE_START && solver->flaw != ONE_FINISH)
        return true;
    const size_t area = grid_area(&solver->grid);
    solver->grid.squares = arena_grow(solver->arena, solver->grid.squares, area, area, 1);
    if (!solver->grid.squares)
        return false;
    keep_only_first(&solver->grid, solver->flaw == ONE_START ? RACE_START : RACE_FINISH);
    return true;
}

/* Which bit of its square's set stands for this velocity. */
static size_t bit_of(const MistakeSolver *solver, Velocity velocity)
{
    const Velocity top = solver->top;
    const int bit = (velocity.row + top.row) * (2 * top.col + 1) + velocity.col + top.col;
    return solver->flaw == SQUARE_ONLY ? 0 : (size_t)bit;
}

static bool enqueue(MistakeSolver *solver, Square square, Velocity velocity)
{
    uint8_t **seen = &solver->seen[grid_index(&solver->grid, square)];
    if (!*seen)
        *seen = arena_zeroed(solver->arena, bit_of(solver, solver->top) / 8 + 1, 1);
    if (!*seen)
        return false;
    const size_t bit = bit_of(solver, velocity);
    if ((*seen)[bit / 8] >> bit % 8 & 1)
        return true;
    (*seen)[bit / 8] |= (uint8_t)(1U << bit % 8);

    Queue *queue = &solver->next;
    if (queue->count == queue->capacity) {
        queue->capacity = MAX(2 * queue->capacity, 1024);
        queue->racers =
            arena_grow(solver->arena, queue->racers, queue->count, queue->capacity, sizeof(Racer));
        if (!queue->racers)
            return false;
    }
    queue->racers[queue->count++] = (Racer){(int16_t)square.row, (int16_t)square.col,
                                            (int16_t)velocity.row, (int16_t)velocity.col};
    return true;
}

static bool expand(MistakeSolver *solver, Racer racer)
{
    for (size_t i = 0; i < solver->change_count && !solver->finished; i++) {
        const Velocity velocity = {racer.row_speed + solver->changes[i].row,
                                   racer.col_speed + solver->changes[i].col};
        const RaceMove move =
            race_move(&solver->grid, solver->rules, (Square){racer.row, racer.col}, velocity);
        const bool may_finish =
            solver->flaw != MUST_STOP || (abs(velocity.row) <= 1 && abs(velocity.col) <= 1);
        if (move.outcome == MOVE_FINISHES && (may_finish || race_is_car(solver->rules)))
            solver->finished = true;
        else if (move.outcome == MOVE_LANDS || move.outcome == MOVE_FINISHES)
            if (!enqueue(solver, move.square, velocity))
                return false;
    }
    return true;
}

static bool search(MistakeSolver *solver, Answer *answer)
{
    const Grid *grid = &solver->grid;
    for (size_t i = 0; i < grid_area(grid); i++)
        if (grid->squares[i] == RACE_START &&
            !enqueue(solver, grid_square(grid, i), (Velocity){0, 0}))
            return false;
    uint64_t steps = solver->flaw == NO_FIRST_STEP ? 0 : 1;
    for (; solver->next.count && !solver->finished; steps++) {
        const Queue spent = solver->now;
        solver->now = solver->next;
        solver->next = (Queue){spent.racers, 0, spent.capacity};
        for (size_t i = 0; i < solver->now.count && !solver->finished; i++)
            if (!expand(solver, solver->now.racers[i]))
                return false;
    }
    *answer = solver->finished ? (Answer){true, {steps}} : (Answer){0};
    return true;
}

static bool play(const Puzzle *puzzle, const Mistake *mistake, size_t order, Arena *arena,
                 Answer *answer)
{
    const Grid *grid = &puzzle->grid;
    MistakeSolver solver = {.flaw = (Flaw)(mistake - mistakes),
                            .grid = *grid,
                            .rules = puzzle->rules,
                            .arena = arena,
                            .top = {race_top_speed(grid->rows), race_top_speed(grid->cols)}};
    if (!misread(&solver))
        return false;
    if (only_misreads(solver.flaw)) {
        const Puzzle other = {puzzle->game, .grid = solver.grid, .rules = solver.rules};
        Solution solution = {0};
        const bool solved = puzzle->game->solve(&other, (SolveOptions){0}, arena, &solution);
        *answer = solution.answer;
        return solved;
    }
    list_changes(&solver, order);
    solver.seen = arena_zeroed(arena, grid_area(grid), sizeof(uint8_t *));
    return solver.seen && search(&solver, answer);
}

const Mistakes race_mistakes = {mistakes, LENGTH(mistakes), play};
