/* Breadth-first search over (square, velocity). The table of states is also the queue. Each state
 * keeps how many shortest paths reach it, and the state before it on the one that the tie rule
 * picks. Moves that finish are compared, but not entered in the table. */
#include "grid/games/race/reference_solver.h"

#include "grid/games/race/path_text.h"
#include "grid/model/state_table.h"

typedef struct {
    uint32_t steps, parent;
    uint64_t paths;
} Visit;

typedef struct {
    const Puzzle *puzzle;
    uint64_t max_states;
    int32_t *distances; /* if not NULL, the search fills these and goes on past the answer */
    StateTable table;   /* of Visits */

    /* The best paths: `steps` is 0 until there is one. */
    Visit finish;
    Square last_aim;
} TrackSearch;

static Visit *visit_at(const TrackSearch *search, size_t index)
{
    return (Visit *)search->table.records + index;
}

/* The tie rule, for the paths to two states of one step: compare squares from the last backward. */
static bool precedes(const TrackSearch *search, uint32_t a, uint32_t b)
{
    const State *states = search->table.states;
    while (square_equal(states[a].player, states[b].player)) {
        a = visit_at(search, a)->parent;
        b = visit_at(search, b)->parent;
    }
    return square_precedes(states[a].player, states[b].player);
}

static void note_distance(const TrackSearch *search, Square square, uint32_t steps)
{
    const size_t index = grid_index(&search->puzzle->grid, square);
    if (search->distances && search->distances[index] == DISTANCE_UNREACHED)
        search->distances[index] = (int32_t)steps;
}

static ReferenceOutcome reach(TrackSearch *search, State state, Visit visit)
{
    const size_t index = state_table_find(&search->table, state);
    if (index == NO_STATE) {
        if (search->table.count >= search->max_states)
            return REFERENCE_TOO_LARGE;
        note_distance(search, state.player, visit.steps);
        return state_table_add(&search->table, state, &visit) ? REFERENCE_SOLVED
                                                              : REFERENCE_NO_MEMORY;
    }
    Visit *known = visit_at(search, index);
    if (known->steps == visit.steps) {
        known->paths = count_add(known->paths, visit.paths);
        if (precedes(search, visit.parent, known->parent))
            known->parent = visit.parent;
    }
    return REFERENCE_SOLVED;
}

static void finish(TrackSearch *search, const Move *move, Visit visit, bool is_new_path)
{
    Visit *best = &search->finish;
    note_distance(search, move->to.player, visit.steps);
    if (search->distances)
        return;
    if (!best->steps || square_precedes(move->aim, search->last_aim) ||
        (square_equal(move->aim, search->last_aim) &&
         precedes(search, visit.parent, best->parent))) {
        *best = (Visit){visit.steps, visit.parent, best->paths};
        search->last_aim = move->aim;
    }
    if (is_new_path)
        best->paths = count_add(best->paths, visit.paths);
}

static ReferenceOutcome expand(TrackSearch *search, uint32_t index)
{
    const Puzzle *puzzle = search->puzzle;
    const Visit visit = {visit_at(search, index)->steps + 1, index, visit_at(search, index)->paths};
    Move moves[MAX_MOVES];
    const size_t count = race_moves.from(puzzle, search->table.states[index], moves);
    ReferenceOutcome outcome = REFERENCE_SOLVED;
    bool finished = false;
    for (const Move *move = moves; move < moves + count && outcome == REFERENCE_SOLVED; move++) {
        if (move->legal && race_moves.is_goal(puzzle, move->to)) {
            /* A car's paths that differ only in their last aim are one path. */
            finish(search, move, visit, !finished || !race_is_car(puzzle->rules));
            finished = true;
        } else if (move->legal) {
            outcome = reach(search, move->to, visit);
        }
    }
    return outcome;
}

static ReferenceOutcome run(TrackSearch *search)
{
    ReferenceOutcome outcome = REFERENCE_SOLVED;
    Move start;
    for (size_t cursor = 0;
         outcome == REFERENCE_SOLVED && race_moves.next_start(search->puzzle, &cursor, &start);)
        outcome = reach(search, start.to, (Visit){.steps = 1, .paths = 1});
    for (uint32_t i = 0; i < search->table.count && outcome == REFERENCE_SOLVED; i++) {
        if (visit_at(search, i)->steps == search->finish.steps)
            break;
        outcome = expand(search, i);
    }
    return outcome;
}

static const char *best_path(const TrackSearch *search, Arena *arena)
{
    const size_t steps = search->finish.steps;
    const RacePath path = {arena_alloc(arena, steps, sizeof(Square)), steps};
    if (!path.squares)
        return NULL;
    path.squares[steps - 1] = search->last_aim;
    uint32_t index = search->finish.parent;
    for (size_t i = steps - 1; i-- > 0; index = visit_at(search, index)->parent)
        path.squares[i] = search->table.states[index].player;
    return race_path_text(path, arena);
}

ReferenceOutcome race_solve_reference(const Puzzle *puzzle, SolveOptions options,
                                      uint64_t max_states, Arena *arena, Solution *solution)
{
    TrackSearch search = {puzzle, MIN(max_states, STATE_TABLE_MAX),
                          .table = {.arena = arena, .record_size = sizeof(Visit)}};
    const ReferenceOutcome outcome = run(&search);
    *solution = (Solution){0};
    if (outcome != REFERENCE_SOLVED || !search.finish.steps)
        return outcome;
    solution->answer = (Answer){true, {search.finish.steps}};
    solution->count = options.count ? search.finish.paths : 0;
    solution->path = options.path ? best_path(&search, arena) : NULL;
    return options.path && !solution->path ? REFERENCE_NO_MEMORY : REFERENCE_SOLVED;
}

bool race_distances_reference(const Puzzle *puzzle, Arena *arena, int32_t *distances)
{
    for (size_t i = 0; i < grid_area(&puzzle->grid); i++)
        distances[i] = DISTANCE_UNREACHED;
    TrackSearch search = {puzzle, STATE_TABLE_MAX, distances,
                          .table = {.arena = arena, .record_size = sizeof(Visit)}};
    return run(&search) == REFERENCE_SOLVED;
}
