#include "grid/games/boxes/reference_solver.h"

#include <assert.h>

enum { DIRECTIONS = 4, FIRST_CAPACITY = 256, MAX_STATES = 1 << 30 };

static const Square STEPS[DIRECTIONS] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

typedef struct {
    Square box, walker;
    uint32_t pushes, walks; /* the best way to get here */
} MazeState;

typedef struct {
    const Grid *grid;
    Square target;
    Arena *arena;
    uint64_t max_states;
    MazeState *states; /* all that were reached, cheapest first */
    size_t count, capacity;
    uint32_t *slots; /* a hash table, twice `capacity` long, of indices into `states` plus 1 */
    size_t walked, pushed; /* how many of `states` have had their walks, and their push, tried */
} MazeSearch;

static bool is_floor(const Grid *grid, Square square)
{
    return grid_contains(grid, square) && grid_at(grid, square) != BOXES_WALL;
}

static Square beside(Square square, int direction)
{
    return (Square){square.row + STEPS[direction].row, square.col + STEPS[direction].col};
}

/* The rules of the game. False if the move is illegal. */
static bool move(const Grid *grid, MazeState *state, int direction)
{
    state->walker = beside(state->walker, direction);
    if (square_equal(state->walker, state->box)) {
        state->box = beside(state->box, direction);
        state->pushes++;
    } else {
        state->walks++;
    }
    return is_floor(grid, state->walker) && is_floor(grid, state->box);
}

static uint64_t cost_of(MazeState state)
{
    return (uint64_t)state.pushes << 32 | state.walks;
}

/* The slot that holds this pair of squares, or the empty one that would. */
static uint32_t *slot_of(const MazeSearch *search, MazeState state)
{
    const uint64_t pair = (uint64_t)grid_index(search->grid, state.box) << 24 |
                          grid_index(search->grid, state.walker);
    for (size_t at = (size_t)(pair * UINT64_C(0x9E3779B97F4A7C15) >> 32);; at++) {
        uint32_t *slot = &search->slots[at & (2 * search->capacity - 1)];
        if (!*slot)
            return slot;
        const MazeState *held = &search->states[*slot - 1];
        if (square_equal(held->box, state.box) && square_equal(held->walker, state.walker))
            return slot;
    }
}

static bool grow(MazeSearch *search)
{
    search->capacity = MAX(2 * search->capacity, (size_t)FIRST_CAPACITY);
    search->states = arena_grow(search->arena, search->states, search->count, search->capacity,
                                sizeof(MazeState));
    search->slots = arena_zeroed(search->arena, 2 * search->capacity, sizeof(uint32_t));
    if (!search->states || !search->slots)
        return false;
    for (size_t i = 0; i < search->count; i++)
        *slot_of(search, search->states[i]) = (uint32_t)i + 1;
    return true;
}

static ReferenceOutcome reach(MazeSearch *search, MazeState state)
{
    if (search->count == search->capacity && !grow(search))
        return REFERENCE_NO_MEMORY;
    uint32_t *slot = slot_of(search, state);
    if (*slot)
        return REFERENCE_SOLVED;
    if (search->count >= search->max_states)
        return REFERENCE_TOO_LARGE;
    search->states[search->count++] = state;
    *slot = (uint32_t)search->count;
    return REFERENCE_SOLVED;
}

static ReferenceOutcome start(MazeSearch *search)
{
    MazeState state = {0};
    for (size_t i = 0; i < grid_area(search->grid); i++) {
        const char symbol = search->grid->squares[i];
        if (symbol == BOXES_WALKER || symbol == BOXES_WALKER_ON_TARGET)
            state.walker = grid_square(search->grid, i);
        if (symbol == BOXES_BOX || symbol == BOXES_BOX_ON_TARGET)
            state.box = grid_square(search->grid, i);
        if (symbol != BOXES_WALL && symbol != BOXES_FLOOR && symbol != BOXES_WALKER &&
            symbol != BOXES_BOX)
            search->target = grid_square(search->grid, i);
    }
    return reach(search, state);
}

/* What the next walk, and the next push, would cost. `states` is sorted, so each rises steadily,
 * and always taking the cheaper keeps `states` sorted: Dijkstra's search without a heap. */
static uint64_t next_walk_cost(const MazeSearch *search)
{
    return search->walked < search->count ? cost_of(search->states[search->walked]) + 1
                                          : UINT64_MAX;
}

static uint64_t next_push_cost(const MazeSearch *search)
{
    return search->pushed < search->count
               ? cost_of(search->states[search->pushed]) + cost_of((MazeState){.pushes = 1})
               : UINT64_MAX;
}

/* Makes every move from one state that costs this much in all. */
static ReferenceOutcome expand(MazeSearch *search, MazeState from, uint64_t cost)
{
    ReferenceOutcome outcome = REFERENCE_SOLVED;
    for (int direction = 0; direction < DIRECTIONS && outcome == REFERENCE_SOLVED; direction++) {
        MazeState to = from;
        if (move(search->grid, &to, direction) && cost_of(to) == cost)
            outcome = reach(search, to);
    }
    return outcome;
}

static bool is_goal(const MazeSearch *search, MazeState state)
{
    return square_equal(state.box, search->target);
}

/* Reaches every state, or with `stop`, all that cost no more than the first goal. */
static ReferenceOutcome explore(MazeSearch *search, bool stop)
{
    uint64_t limit = UINT64_MAX - 1;
    ReferenceOutcome outcome = start(search);
    while (outcome == REFERENCE_SOLVED) {
        const MazeState newest = search->states[search->count - 1];
        if (stop && is_goal(search, newest))
            limit = cost_of(newest);
        const uint64_t walk = next_walk_cost(search), push = next_push_cost(search);
        if (MIN(walk, push) > limit)
            break;
        const size_t from = walk <= push ? search->walked++ : search->pushed++;
        outcome = expand(search, search->states[from], MIN(walk, push));
    }
    return outcome;
}

/* The index of the state that a move leads to, if that is a best way to get there; otherwise 0,
 * the start, to which no best way leads. */
static size_t follow(const MazeSearch *search, size_t from, int direction)
{
    MazeState to = search->states[from];
    const uint32_t slot = move(search->grid, &to, direction) ? *slot_of(search, to) : 0;
    return slot && cost_of(search->states[slot - 1]) == cost_of(to) ? slot - 1 : 0;
}

/* For each state, how many best paths lead on from it. */
static uint64_t *count_ways(const MazeSearch *search)
{
    uint64_t *ways = arena_zeroed(search->arena, search->count, sizeof *ways);
    for (size_t i = search->count; ways && i-- > 0;) {
        uint64_t sum = is_goal(search, search->states[i]);
        for (int direction = 0; direction < DIRECTIONS; direction++)
            sum = count_add(sum, ways[follow(search, i, direction)]);
        ways[i] = sum;
    }
    return ways;
}

/* The tie rule: always the first of n, s, w, e that stays on a best path. */
static char *first_path(const MazeSearch *search, const uint64_t *ways, size_t length)
{
    char *path = arena_zeroed(search->arena, length + 1, 1);
    for (size_t i = 0, at = 0; path && i < length; i++)
        for (int direction = 0; !path[i]; direction++) {
            assert(direction < DIRECTIONS);
            const size_t to = follow(search, at, direction);
            if (!to || !ways[to])
                continue;
            const bool pushed = search->states[to].pushes > search->states[at].pushes;
            path[i] = (pushed ? "NSWE" : "nswe")[direction];
            at = to;
        }
    return path;
}

static bool describe(const MazeSearch *search, MazeState goal, SolveOptions options,
                     Solution *solution)
{
    solution->answer = (Answer){true, {[BOXES_PUSHES] = goal.pushes, [BOXES_WALKS] = goal.walks}};
    if (!options.path && !options.count)
        return true;
    const uint64_t *ways = count_ways(search);
    if (!ways)
        return false;
    if (options.count)
        solution->count = ways[0];
    if (options.path)
        solution->path = first_path(search, ways, (size_t)goal.pushes + goal.walks);
    return !options.path || solution->path;
}

ReferenceOutcome boxes_solve_reference(const Puzzle *puzzle, SolveOptions options,
                                       uint64_t max_states, Arena *arena, Solution *solution)
{
    MazeSearch search = {
        .grid = &puzzle->grid, .arena = arena, .max_states = MIN(max_states, MAX_STATES)};
    *solution = (Solution){0};
    const ReferenceOutcome outcome = explore(&search, true);
    if (outcome != REFERENCE_SOLVED)
        return outcome;
    for (size_t i = 0; i < search.count; i++)
        if (is_goal(&search, search.states[i]))
            return describe(&search, search.states[i], options, solution) ? REFERENCE_SOLVED
                                                                          : REFERENCE_NO_MEMORY;
    return REFERENCE_SOLVED;
}

bool boxes_distances_reference(const Puzzle *puzzle, Arena *arena, int32_t *distances)
{
    MazeSearch search = {.grid = &puzzle->grid, .arena = arena, .max_states = MAX_STATES};
    if (explore(&search, false) != REFERENCE_SOLVED)
        return false;
    for (size_t i = 0; i < grid_area(search.grid); i++)
        distances[i] = DISTANCE_UNREACHED;
    for (size_t i = search.count; i-- > 0;)
        distances[grid_index(search.grid, search.states[i].box)] = (int32_t)search.states[i].pushes;
    return true;
}
