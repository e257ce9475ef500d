/* Dijkstra's search over (walker, box), without a heap. The table of states is sorted by cost. One
 * cursor runs through it making walks and another making pushes; the cost that each offers rises
 * steadily, so always taking the cheaper keeps the table sorted. Best paths are then counted
 * backward through the table. */
#include "grid/games/boxes/reference_solver.h"

#include "grid/model/state_table.h"

/* A cost is one number, with the pushes above the walks. */
#define PUSH_COST (UINT64_C(1) << 32)

typedef struct {
    const Puzzle *puzzle;
    uint64_t max_states;
    StateTable table;      /* of costs */
    size_t walked, pushed; /* how many states have had their walks, and their push, tried */
} MazeSearch;

static uint64_t cost_at(const MazeSearch *search, size_t index)
{
    return ((const uint64_t *)search->table.records)[index];
}

static uint64_t cost_of(const Move *move)
{
    return move->costs[BOXES_PUSHES] * PUSH_COST + move->costs[BOXES_WALKS];
}

static bool is_goal(const MazeSearch *search, size_t index)
{
    return boxes_moves.is_goal(search->puzzle, search->table.states[index]);
}

static ReferenceOutcome reach(MazeSearch *search, State state, uint64_t cost)
{
    if (state_table_find(&search->table, state) != NO_STATE)
        return REFERENCE_SOLVED;
    if (search->table.count >= search->max_states)
        return REFERENCE_TOO_LARGE;
    return state_table_add(&search->table, state, &cost) ? REFERENCE_SOLVED : REFERENCE_NO_MEMORY;
}

/* What a cursor offers next, for moves of this cost. */
static uint64_t next_cost(const MazeSearch *search, size_t cursor, uint64_t move_cost)
{
    return cursor < search->table.count ? cost_at(search, cursor) + move_cost : UINT64_MAX;
}

/* Makes every move from one state that costs this much in all. */
static ReferenceOutcome expand(MazeSearch *search, size_t from, uint64_t cost)
{
    Move moves[MAX_MOVES];
    const size_t count = boxes_moves.from(search->puzzle, search->table.states[from], moves);
    ReferenceOutcome outcome = REFERENCE_SOLVED;
    for (size_t i = 0; i < count && outcome == REFERENCE_SOLVED; i++)
        if (moves[i].legal && cost_at(search, from) + cost_of(&moves[i]) == cost)
            outcome = reach(search, moves[i].to, cost);
    return outcome;
}

/* Reaches every state, or with `stop`, all that cost no more than the first goal. */
static ReferenceOutcome explore(MazeSearch *search, bool stop)
{
    Move start;
    boxes_moves.next_start(search->puzzle, &(size_t){0}, &start);
    uint64_t limit = UINT64_MAX - 1;
    ReferenceOutcome outcome = reach(search, start.to, 0);
    while (outcome == REFERENCE_SOLVED) {
        if (stop && is_goal(search, search->table.count - 1))
            limit = cost_at(search, search->table.count - 1);
        const uint64_t walk = next_cost(search, search->walked, 1);
        const uint64_t push = next_cost(search, search->pushed, PUSH_COST);
        if (MIN(walk, push) > limit)
            break;
        const size_t from = walk <= push ? search->walked++ : search->pushed++;
        outcome = expand(search, from, MIN(walk, push));
    }
    return outcome;
}

/* The index of the state that a move leads to, if that is a best way to get there; otherwise 0,
 * the start, to which no best way leads. */
static size_t follow(const MazeSearch *search, size_t from, const Move *move)
{
    const size_t to = move->legal ? state_table_find(&search->table, move->to) : NO_STATE;
    return to != NO_STATE && cost_at(search, to) == cost_at(search, from) + cost_of(move) ? to : 0;
}

/* For each state, how many best paths lead on from it. */
static uint64_t *count_ways(const MazeSearch *search)
{
    uint64_t *ways = arena_zeroed(search->table.arena, search->table.count, sizeof *ways);
    for (size_t i = search->table.count; ways && i-- > 0;) {
        Move moves[MAX_MOVES];
        uint64_t sum = is_goal(search, i);
        for (size_t k = boxes_moves.from(search->puzzle, search->table.states[i], moves); k-- > 0;)
            sum = count_add(sum, ways[follow(search, i, &moves[k])]);
        ways[i] = sum;
    }
    return ways;
}

/* The tie rule: always the first of n, s, w, e that stays on a best path. */
static char *first_path(const MazeSearch *search, const uint64_t *ways, size_t length)
{
    char *path = arena_zeroed(search->table.arena, length + MOVE_TEXT_SIZE, 1);
    for (size_t i = 0, at = 0; path && i < length; i++) {
        Move moves[MAX_MOVES];
        const size_t count = boxes_moves.from(search->puzzle, search->table.states[at], moves);
        for (size_t k = 0; k < count && !path[i]; k++) {
            const size_t to = follow(search, at, &moves[k]);
            if (to && ways[to]) {
                boxes_moves.spell(&moves[k], path + i);
                at = to;
            }
        }
    }
    return path;
}

static bool describe(const MazeSearch *search, uint64_t cost, SolveOptions options,
                     Solution *solution)
{
    const uint64_t pushes = cost / PUSH_COST, walks = cost % PUSH_COST;
    solution->answer = (Answer){true, {[BOXES_PUSHES] = pushes, [BOXES_WALKS] = walks}};
    if (!options.path && !options.count)
        return true;
    const uint64_t *ways = count_ways(search);
    if (!ways)
        return false;
    if (options.count)
        solution->count = ways[0];
    if (options.path)
        solution->path = first_path(search, ways, (size_t)(pushes + walks));
    return !options.path || solution->path;
}

ReferenceOutcome boxes_solve_reference(const Puzzle *puzzle, SolveOptions options,
                                       uint64_t max_states, Arena *arena, Solution *solution)
{
    MazeSearch search = {puzzle, MIN(max_states, STATE_TABLE_MAX),
                         .table = {.arena = arena, .record_size = sizeof(uint64_t)}};
    *solution = (Solution){0};
    const ReferenceOutcome outcome = explore(&search, true);
    if (outcome != REFERENCE_SOLVED)
        return outcome;
    for (size_t i = 0; i < search.table.count; i++)
        if (is_goal(&search, i))
            return describe(&search, cost_at(&search, i), options, solution) ? REFERENCE_SOLVED
                                                                             : REFERENCE_NO_MEMORY;
    return REFERENCE_SOLVED;
}

bool boxes_distances_reference(const Puzzle *puzzle, Arena *arena, int32_t *distances)
{
    MazeSearch search = {puzzle, STATE_TABLE_MAX,
                         .table = {.arena = arena, .record_size = sizeof(uint64_t)}};
    if (explore(&search, false) != REFERENCE_SOLVED)
        return false;
    for (size_t i = 0; i < grid_area(&puzzle->grid); i++)
        distances[i] = DISTANCE_UNREACHED;
    for (size_t i = search.table.count; i-- > 0;)
        distances[grid_index(&puzzle->grid, search.table.states[i].box)] =
            (int32_t)(cost_at(&search, i) / PUSH_COST);
    return true;
}
