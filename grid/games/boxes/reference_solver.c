#include "grid/games/boxes/reference_solver.h"

#include <assert.h>

enum { DIRECTIONS = 4, FIRST_ROOM = 256, MOST_STATES = 1 << 30 };

static const Square STEPS[DIRECTIONS] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

typedef struct {
    Square box, walker;
    uint32_t pushes, walks; /* the best way to get here */
} State;

typedef struct {
    const Grid *grid;
    Square target;
    Arena *arena;
    uint64_t most_states;
    State *states; /* all that were reached, cheapest first */
    size_t count, room;
    uint32_t *slots;       /* a hash table, twice `room` long, of indices into `states` plus 1 */
    size_t walked, pushed; /* how many of `states` have had their walks, and their push, tried */
} Search;

static bool is_floor(const Grid *grid, Square square)
{
    return grid_contains(grid, square) && grid_at(grid, square) != BOXES_WALL;
}

static Square beside(Square square, int direction)
{
    return (Square){square.row + STEPS[direction].row, square.col + STEPS[direction].col};
}

/* The rules of the game. False if the move is illegal. */
static bool move(const Grid *grid, State *state, int direction)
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

static uint64_t cost_of(State state)
{
    return (uint64_t)state.pushes << 32 | state.walks;
}

/* The slot that holds this pair of squares, or the empty one that would. */
static uint32_t *slot_of(const Search *search, State state)
{
    const uint64_t pair = (uint64_t)grid_index(search->grid, state.box) << 24 |
                          grid_index(search->grid, state.walker);
    for (size_t at = (size_t)(pair * UINT64_C(0x9E3779B97F4A7C15) >> 32);; at++) {
        uint32_t *slot = &search->slots[at & (2 * search->room - 1)];
        if (!*slot)
            return slot;
        const State *held = &search->states[*slot - 1];
        if (square_equal(held->box, state.box) && square_equal(held->walker, state.walker))
            return slot;
    }
}

static bool grow(Search *search)
{
    search->room = MAX(2 * search->room, (size_t)FIRST_ROOM);
    search->states =
        arena_grow(search->arena, search->states, search->count, search->room, sizeof(State));
    search->slots = arena_zeroed(search->arena, 2 * search->room, sizeof(uint32_t));
    if (!search->states || !search->slots)
        return false;
    for (size_t i = 0; i < search->count; i++)
        *slot_of(search, search->states[i]) = (uint32_t)i + 1;
    return true;
}

static PlainOutcome reach(Search *search, State state)
{
    if (search->count == search->room && !grow(search))
        return PLAIN_NO_MEMORY;
    uint32_t *slot = slot_of(search, state);
    if (*slot)
        return PLAIN_SOLVED;
    if (search->count >= search->most_states)
        return PLAIN_TOO_LARGE;
    search->states[search->count++] = state;
    *slot = (uint32_t)search->count;
    return PLAIN_SOLVED;
}

static PlainOutcome start(Search *search)
{
    State state = {0};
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
static uint64_t next_walk_cost(const Search *search)
{
    return search->walked < search->count ? cost_of(search->states[search->walked]) + 1
                                          : UINT64_MAX;
}

static uint64_t next_push_cost(const Search *search)
{
    return search->pushed < search->count
               ? cost_of(search->states[search->pushed]) + cost_of((State){.pushes = 1})
               : UINT64_MAX;
}

/* Makes every move from one state that costs this much in all. */
static PlainOutcome expand(Search *search, State from, uint64_t cost)
{
    PlainOutcome outcome = PLAIN_SOLVED;
    for (int direction = 0; direction < DIRECTIONS && outcome == PLAIN_SOLVED; direction++) {
        State to = from;
        if (move(search->grid, &to, direction) && cost_of(to) == cost)
            outcome = reach(search, to);
    }
    return outcome;
}

static bool is_goal(const Search *search, State state)
{
    return square_equal(state.box, search->target);
}

/* Reaches every state, or with `stop`, all that cost no more than the first goal. */
static PlainOutcome explore(Search *search, bool stop)
{
    uint64_t limit = UINT64_MAX - 1;
    PlainOutcome outcome = start(search);
    while (outcome == PLAIN_SOLVED) {
        const State newest = search->states[search->count - 1];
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
static size_t follow(const Search *search, size_t from, int direction)
{
    State to = search->states[from];
    const uint32_t slot = move(search->grid, &to, direction) ? *slot_of(search, to) : 0;
    return slot && cost_of(search->states[slot - 1]) == cost_of(to) ? slot - 1 : 0;
}

/* For each state, how many best paths lead on from it. */
static uint64_t *count_ways(const Search *search)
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
static char *first_path(const Search *search, const uint64_t *ways, size_t length)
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

static bool describe(const Search *search, State goal, Wants wants, Solution *solution)
{
    solution->answer = (Answer){true, {[BOXES_PUSHES] = goal.pushes, [BOXES_WALKS] = goal.walks}};
    if (!wants.path && !wants.count)
        return true;
    const uint64_t *ways = count_ways(search);
    if (!ways)
        return false;
    if (wants.count)
        solution->count = ways[0];
    if (wants.path)
        solution->path = first_path(search, ways, (size_t)goal.pushes + goal.walks);
    return !wants.path || solution->path;
}

PlainOutcome boxes_solve_plainly(const Puzzle *puzzle, Wants wants, uint64_t most_states,
                                 Arena *arena, Solution *solution)
{
    Search search = {
        .grid = &puzzle->grid, .arena = arena, .most_states = MIN(most_states, MOST_STATES)};
    *solution = (Solution){0};
    const PlainOutcome outcome = explore(&search, true);
    if (outcome != PLAIN_SOLVED)
        return outcome;
    for (size_t i = 0; i < search.count; i++)
        if (is_goal(&search, search.states[i]))
            return describe(&search, search.states[i], wants, solution) ? PLAIN_SOLVED
                                                                        : PLAIN_NO_MEMORY;
    return PLAIN_SOLVED;
}

bool boxes_layers_plainly(const Puzzle *puzzle, Arena *arena, int32_t *layers)
{
    Search search = {.grid = &puzzle->grid, .arena = arena, .most_states = MOST_STATES};
    if (explore(&search, false) != PLAIN_SOLVED)
        return false;
    for (size_t i = 0; i < grid_area(search.grid); i++)
        layers[i] = LAYER_UNREACHED;
    for (size_t i = search.count; i-- > 0;)
        layers[grid_index(search.grid, search.states[i].box)] = (int32_t)search.states[i].pushes;
    return true;
}
