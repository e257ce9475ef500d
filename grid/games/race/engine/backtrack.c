#include "grid/games/race/engine/backtrack.h"

#include <string.h>

#include "grid/games/race/path_text.h"

static TrackMove min_last_move(const LayerSearch *search)
{
    Finisher finisher = {0};
    race_search_next_finisher(search, &finisher);
    TrackMove min = finisher.move;
    while (race_search_next_finisher(search, &finisher))
        if (move_precedes(finisher.move, min))
            min = finisher.move;
    return min;
}

typedef struct {
    TrackMove move;
    uint32_t untried; /* of the moves before it */
} Guess;

static Guess guess_at(const History *history, const LayerSearch *search, size_t step,
                      TrackMove move)
{
    return (Guess){
        move, step > 1 ? race_history_moves_before(history, search->track, step - 1, move) : 0};
}

/* Depth first and backward, least square first, so the first chain to reach step 1 is the least.
 * Every move of a kept layer has a chain, so no guess is taken back further than that. */
const char *race_backtrack_path(const History *history, const LayerSearch *search)
{
    const size_t steps = search->steps;
    Guess *guesses = arena_alloc(search->arena, steps + 1, sizeof *guesses);
    const RacePath path = {arena_alloc(search->arena, steps, sizeof(Square)), steps};
    if (!guesses || !path.squares)
        return NULL;
    guesses[steps] = guess_at(history, search, steps, min_last_move(search));
    for (size_t step = steps; step > 1;) {
        Guess *guess = &guesses[step];
        if (!guess->untried) {
            step++;
            continue;
        }
        const TrackMove before = move_before(guess->move, lowest_bit(guess->untried));
        guess->untried &= guess->untried - 1;
        step--;
        guesses[step] = guess_at(history, search, step, before);
    }
    for (size_t step = 1; step <= steps; step++)
        path.squares[step - 1] = race_moved(guesses[step].move.from, guesses[step].move.velocity);
    return race_path_text(path, search->arena);
}

/* Counts best paths backward from the finish, which meets only the few moves that lie on them. */

typedef struct {
    TrackMove move;
    uint64_t ways; /* to finish from here */
} Entry;

/* The moves of one step. */
typedef struct {
    Entry *entries;
    size_t count, capacity;
    uint32_t *slots; /* a hash table of 2 * room indices into `entries`, each plus 1 */
} MoveCounts;

static uint32_t *slot_of(const MoveCounts *tally, TrackMove move)
{
    const uint64_t packed =
        (uint64_t)key_of((uint32_t)move.from.row, move.velocity) << 16 | (uint64_t)move.from.col;
    for (size_t i = (size_t)(packed * UINT64_C(0x9e3779b97f4a7c15) >> 32);; i++) {
        uint32_t *slot = &tally->slots[i & (2 * tally->capacity - 1)];
        if (!*slot || memcmp(&tally->entries[*slot - 1].move, &move, sizeof move) == 0)
            return slot;
    }
}

static bool grow(MoveCounts *tally, Arena *arena)
{
    if (tally->capacity > UINT32_MAX / 4)
        return false;
    tally->capacity = MAX(2 * tally->capacity, 256);
    tally->entries =
        arena_grow(arena, tally->entries, tally->count, tally->capacity, sizeof(Entry));
    tally->slots = arena_zeroed(arena, 2 * tally->capacity, sizeof *tally->slots);
    if (!tally->entries || !tally->slots)
        return false;
    for (uint32_t i = 0; i < tally->count; i++)
        *slot_of(tally, tally->entries[i].move) = i + 1;
    return true;
}

/* Last in, first out, so that no search for a slot meets a gap. */
static void empty(MoveCounts *tally)
{
    while (tally->count)
        *slot_of(tally, tally->entries[--tally->count].move) = 0;
}

/* Passes an entry's ways on to the moves of `step` that can come before it. */
static bool pass_back(const History *history, const LayerSearch *search, size_t step, Entry entry,
                      MoveCounts *tally)
{
    if (tally->capacity - tally->count < PREDECESSORS && !grow(tally, search->arena))
        return false;
    uint32_t found = race_history_moves_before(history, search->track, step, entry.move);
    for (; found; found &= found - 1) {
        const TrackMove before = move_before(entry.move, lowest_bit(found));
        uint32_t *slot = slot_of(tally, before);
        if (!*slot) {
            tally->entries[tally->count++] = (Entry){before, 0};
            *slot = (uint32_t)tally->count;
        }
        uint64_t *ways = &tally->entries[*slot - 1].ways;
        *ways = count_add(*ways, entry.ways);
    }
    return true;
}

static bool tally_last_but_one(const History *history, const LayerSearch *search, MoveCounts *tally)
{
    for (Finisher last = {0}; race_search_next_finisher(search, &last);)
        if (!pass_back(history, search, search->steps - 1, (Entry){last.move, 1}, tally))
            return false;
    /* A car's paths that differ only in their last aim are one path. */
    for (size_t i = 0; i < tally->count && search->track->car; i++)
        tally->entries[i].ways = 1;
    return true;
}

bool race_count_paths(const History *history, const LayerSearch *search, uint64_t *count)
{
    MoveCounts tallies[2] = {0};
    if (!tally_last_but_one(history, search, &tallies[(search->steps - 1) % 2]))
        return false;
    for (size_t step = search->steps - 2; step > 0; step--) {
        MoveCounts *later = &tallies[(step + 1) % 2];
        for (size_t i = 0; i < later->count; i++)
            if (!pass_back(history, search, step, later->entries[i], &tallies[step % 2]))
                return false;
        empty(later);
    }
    *count = 0;
    for (size_t i = 0; i < tallies[1].count; i++)
        *count = count_add(*count, tallies[1].entries[i].ways);
    return true;
}
