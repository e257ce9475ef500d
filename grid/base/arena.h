/* Scratch memory for searches: handed out like a stack, kept from one puzzle to the next so that
 * its pages fault only once, and counted against a budget that all threads share. */
#ifndef GRID_BASE_ARENA_H
#define GRID_BASE_ARENA_H

#include <stdatomic.h>

#include "grid/base/base.h"

typedef struct {
    size_t limit;
    atomic_size_t used;
} Budget;

typedef struct ArenaChunk ArenaChunk;

/* `Arena arena = {0}` is empty and has no limit. An arena belongs to one thread. */
typedef struct {
    Budget *budget;
    ArenaChunk *top;   /* in use, newest first */
    ArenaChunk *spare; /* released, and kept for reuse */
} Arena;

typedef struct {
    ArenaChunk *chunk;
    size_t used;
} ArenaMark;

bool budget_take(Budget *budget, size_t bytes);
void budget_return(Budget *budget, size_t bytes);

/* Room for `count` items, aligned to 64 bytes; NULL if it cannot be had. */
void *arena_alloc(Arena *arena, size_t count, size_t size);
void *arena_zeroed(Arena *arena, size_t count, size_t size);

/* A larger copy of an array. The old one keeps its room until it is released. */
void *arena_grow(Arena *arena, const void *items, size_t count, size_t new_count, size_t size);

/* Releasing a mark takes back all that was handed out since. */
ArenaMark arena_mark(const Arena *arena);
void arena_release(Arena *arena, ArenaMark mark);

/* Gives everything back to the system. The arena may be used again. */
void arena_free(Arena *arena);

#endif
