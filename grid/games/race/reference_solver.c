#include "grid/games/race/reference_solver.h"

#include "grid/games/race/path_text.h"
#include "grid/games/race/rules.h"

typedef struct {
    Square square;
    Velocity velocity; /* of the move that led here */
    uint32_t steps;
    uint32_t parent; /* the state before this one, on the path that the tie rule picks */
    uint64_t paths;  /* that get here in so few steps */
} TrackState;

typedef struct {
    const Puzzle *puzzle;
    Arena *arena;
    uint64_t max_states;
    int32_t *distances; /* if not NULL, the search fills these and goes on past the answer */

    TrackState *states; /* all that were found, in that order: the queue */
    size_t count, capacity;
    uint32_t *slots; /* a hash table of 2 * room indices into `states`, each plus 1 */

    TrackState winner; /* the last move of the least best path; steps is 0 until there is one */
    uint64_t paths;    /* best ones */
} TrackSearch;

static uint32_t *slot_of(const TrackSearch *search, Square square, Velocity velocity)
{
    const int parts[] = {square.row, square.col, velocity.row, velocity.col};
    uint64_t hash = 0;
    for (size_t i = 0; i < LENGTH(parts); i++)
        hash = (hash + (uint64_t)parts[i]) * UINT64_C(0x9e3779b97f4a7c15);
    for (size_t i = (size_t)(hash >> 32);; i++) {
        uint32_t *slot = &search->slots[i & (2 * search->capacity - 1)];
        if (!*slot)
            return slot;
        const TrackState *state = &search->states[*slot - 1];
        if (square_equal(state->square, square) && state->velocity.row == velocity.row &&
            state->velocity.col == velocity.col)
            return slot;
    }
}

static bool grow(TrackSearch *search)
{
    search->capacity = MAX(2 * search->capacity, 1024);
    search->states = arena_grow(search->arena, search->states, search->count, search->capacity,
                                sizeof(TrackState));
    search->slots = arena_zeroed(search->arena, 2 * search->capacity, sizeof *search->slots);
    if (!search->states || !search->slots)
        return false;
    for (uint32_t i = 0; i < search->count; i++)
        *slot_of(search, search->states[i].square, search->states[i].velocity) = i + 1;
    return true;
}

/* The tie rule, for two different paths of one length: compare squares from the last backward. */
static bool precedes(const TrackSearch *search, const TrackState *a, const TrackState *b)
{
    while (square_equal(a->square, b->square)) {
        a = &search->states[a->parent];
        b = &search->states[b->parent];
    }
    return a->square.row != b->square.row ? a->square.row < b->square.row
                                          : a->square.col < b->square.col;
}

static void note_distance(const TrackSearch *search, Square square, uint32_t steps)
{
    const size_t index = grid_index(&search->puzzle->grid, square);
    if (search->distances && search->distances[index] == DISTANCE_UNREACHED)
        search->distances[index] = (int32_t)steps;
}

static ReferenceOutcome reach(TrackSearch *search, TrackState state)
{
    if (search->count == search->capacity && !grow(search))
        return REFERENCE_NO_MEMORY;
    uint32_t *slot = slot_of(search, state.square, state.velocity);
    if (!*slot) {
        if (search->count >= search->max_states)
            return REFERENCE_TOO_LARGE;
        search->states[search->count++] = state;
        *slot = (uint32_t)search->count;
        note_distance(search, state.square, state.steps);
        return REFERENCE_SOLVED;
    }
    TrackState *known = &search->states[*slot - 1];
    if (known->steps == state.steps) {
        known->paths = count_add(known->paths, state.paths);
        if (precedes(search, &state, known))
            known->parent = state.parent;
    }
    return REFERENCE_SOLVED;
}

static void finish(TrackSearch *search, TrackState last, bool is_new_path)
{
    if (!search->winner.steps || (!search->distances && precedes(search, &last, &search->winner)))
        search->winner = last;
    if (is_new_path)
        search->paths = count_add(search->paths, last.paths);
}

/* Tries the nine moves from one state. */
static ReferenceOutcome expand(TrackSearch *search, uint32_t index)
{
    const Puzzle *puzzle = search->puzzle;
    const TrackState from = search->states[index];
    ReferenceOutcome outcome = REFERENCE_SOLVED;
    bool finished = false;
    for (int i = 0; i < 9 && outcome == REFERENCE_SOLVED; i++) {
        const Velocity velocity = {from.velocity.row + i / 3 - 1, from.velocity.col + i % 3 - 1};
        const RaceMove move = race_move(&puzzle->grid, puzzle->rules, from.square, velocity);
        const TrackState to = {race_moved(from.square, velocity), velocity, from.steps + 1, index,
                               from.paths};
        if (move.outcome == MOVE_LANDS) {
            outcome = reach(search, to);
        } else if (move.outcome == MOVE_FINISHES) {
            /* A car's paths that differ only in their last aim are one path. */
            finish(search, to, !finished || !race_is_car(puzzle->rules));
            finished = true;
            note_distance(search, move.square, to.steps);
        }
    }
    return outcome;
}

static ReferenceOutcome run(TrackSearch *search)
{
    const Grid *grid = &search->puzzle->grid;
    ReferenceOutcome outcome = REFERENCE_SOLVED;
    for (size_t i = 0; i < grid_area(grid) && outcome == REFERENCE_SOLVED; i++)
        if (grid->squares[i] == RACE_START)
            outcome =
                reach(search, (TrackState){.square = grid_square(grid, i), .steps = 1, .paths = 1});
    for (uint32_t i = 0; i < search->count && outcome == REFERENCE_SOLVED; i++) {
        if (search->states[i].steps == search->winner.steps && !search->distances)
            break;
        outcome = expand(search, i);
    }
    return outcome;
}

static const char *winning_path(const TrackSearch *search)
{
    const size_t steps = search->winner.steps;
    const RacePath path = {arena_alloc(search->arena, steps, sizeof(Square)), steps};
    if (!path.squares)
        return NULL;
    const TrackState *state = &search->winner;
    for (size_t i = steps; i-- > 0; state = &search->states[state->parent])
        path.squares[i] = state->square;
    return race_path_text(path, search->arena);
}

/* Indices and hashes have 32 bits. */
#define MAX_STATES (UINT64_C(1) << 30)

ReferenceOutcome race_solve_reference(const Puzzle *puzzle, SolveOptions options,
                                      uint64_t max_states, Arena *arena, Solution *solution)
{
    TrackSearch search = {
        .puzzle = puzzle, .arena = arena, .max_states = MIN(max_states, MAX_STATES)};
    const ReferenceOutcome outcome = run(&search);
    *solution = (Solution){0};
    if (outcome != REFERENCE_SOLVED || !search.winner.steps)
        return outcome;
    solution->answer = (Answer){true, {search.winner.steps}};
    solution->count = options.count ? search.paths : 0;
    solution->path = options.path ? winning_path(&search) : NULL;
    return options.path && !solution->path ? REFERENCE_NO_MEMORY : REFERENCE_SOLVED;
}

bool race_distances_reference(const Puzzle *puzzle, Arena *arena, int32_t *distances)
{
    for (size_t i = 0; i < grid_area(&puzzle->grid); i++)
        distances[i] = DISTANCE_UNREACHED;
    TrackSearch search = {
        .puzzle = puzzle, .arena = arena, .max_states = MAX_STATES, .distances = distances};
    return run(&search) == REFERENCE_SOLVED;
}
