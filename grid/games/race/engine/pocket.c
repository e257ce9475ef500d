#include "grid/games/race/engine/pocket.h"

#include <string.h>

#include "grid/games/race/engine/layer.h"

enum { MAX_POCKET_MOVES = 1 << 14, SLOT_BITS = 15, MAX_POCKET_TRIES = 1 << 21 };

typedef struct {
    const Track *track;
    TrackMove *moves; /* that can lead to an F; also the queue */
    uint16_t *slots;  /* a hash table of their indices, each plus 1 */
    size_t count, tries;
    bool open; /* a start was found, or the search gave up */
} PocketSearch;

static void list_move(PocketSearch *search, TrackMove move)
{
    const uint64_t code =
        (uint64_t)key_of((uint32_t)move.from.row, move.velocity) << 16 | (uint64_t)move.from.col;
    size_t slot = (size_t)(code * UINT64_C(0x9e3779b97f4a7c15) >> (64 - SLOT_BITS));
    for (; search->slots[slot]; slot = (slot + 1) % (1 << SLOT_BITS))
        if (memcmp(&search->moves[search->slots[slot] - 1], &move, sizeof move) == 0)
            return;
    search->moves[search->count++] = move;
    search->slots[slot] = (uint16_t)search->count;
}

/* The move lands on the road. It is listed if it leaves a square where the race is still on. */
static void try_move(PocketSearch *search, TrackMove move)
{
    const Velocity velocity = move.velocity, top = search->track->top;
    const char symbol = race_symbol(&search->track->puzzle->grid, move.from);
    search->open |= ++search->tries > MAX_POCKET_TRIES || search->count == MAX_POCKET_MOVES;
    if (search->open || symbol == RACE_OFF_ROAD || symbol == RACE_FINISH ||
        abs(velocity.row) > top.row || abs(velocity.col) > top.col)
        return;
    search->open = symbol == RACE_START && !velocity.row && !velocity.col;
    list_move(search, move);
}

static void try_jumps_to(PocketSearch *search, Square finish)
{
    const Velocity top = search->track->top;
    for (int row = -top.row; row <= top.row; row++)
        for (int col = -top.col; col <= top.col; col++)
            try_move(search, (TrackMove){{finish.row - row, finish.col - col}, {row, col}});
}

static void search_backward(PocketSearch *search)
{
    const SpanBox box = search->track->finishes.box;
    for (Square at = {box.rows.low, 0}; at.row <= box.rows.high; at.row++)
        for (at.col = box.cols.low; at.col <= box.cols.high && !search->open; at.col++)
            if (grid_at(&search->track->puzzle->grid, at) == RACE_FINISH)
                try_jumps_to(search, at);
    for (size_t i = 0; i < search->count && !search->open; i++)
        for (int which = 0; which < PREDECESSORS; which++)
            try_move(search, move_before(search->moves[i], which));
}

bool race_pocket_is_sealed(const Track *track, Arena *arena, bool *sealed)
{
    const ArenaMark mark = arena_mark(arena);
    PocketSearch search = {.track = track};
    search.moves = arena_alloc(arena, MAX_POCKET_MOVES, sizeof *search.moves);
    search.slots = arena_zeroed(arena, 1 << SLOT_BITS, sizeof *search.slots);
    const bool allocated = search.moves && search.slots;
    if (allocated)
        search_backward(&search);
    *sealed = allocated && !search.open;
    arena_release(arena, mark);
    return allocated;
}
