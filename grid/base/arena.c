
#include "grid/base/arena.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

/* AddressSanitizer must be told where each piece of a chunk ends. */
#ifdef HAIRPIN_ASAN
#include <sanitizer/asan_interface.h>
#define FORBID(start, size) ASAN_POISON_MEMORY_REGION(start, size)
#define ALLOW(start, size) ASAN_UNPOISON_MEMORY_REGION(start, size)
#else
#define FORBID(start, size) ((void)0)
#define ALLOW(start, size) ((void)0)
#endif

enum { ALIGNMENT = 64, SMALL_CHUNK = 256 << 10, HUGE_PAGE = 2 << 20 };

struct ArenaChunk {
    ArenaChunk *next;
    size_t size, used;
    size_t below; /* the bytes of the chunks that are in use under this one */
    _Alignas(ALIGNMENT) unsigned char bytes[];
};

bool budget_take(Budget *budget, size_t bytes)
{
    if (!budget)
        return true;
    size_t used = atomic_load(&budget->used);
    do {
        if (bytes > budget->limit - used)
            return false;
    } while (!atomic_compare_exchange_weak(&budget->used, &used, used + bytes));
    return true;
}

void budget_return(Budget *budget, size_t bytes)
{
    if (budget)
        atomic_fetch_sub(&budget->used, bytes);
}

static void free_spares(Arena *arena)
{
    while (arena->spare) {
        ArenaChunk *chunk = arena->spare;
        arena->spare = chunk->next;
        budget_return(arena->budget, chunk->size);
        free(chunk);
    }
}

/* Unlinks the smallest spare chunk that is large enough. */
static ArenaChunk *take_spare(Arena *arena, size_t size)
{
    ArenaChunk **best = NULL;
    for (ArenaChunk **link = &arena->spare; *link; link = &(*link)->next) {
        if ((*link)->size >= size && (!best || (*link)->size < (*best)->size))
            best = link;
        if ((*link)->size == size)
            break;
    }
    if (!best)
        return NULL;
    ArenaChunk *chunk = *best;
    *best = chunk->next;
    return chunk;
}

/* Faulting in a large search's memory 4 KiB at a time takes as long as the search. */
static void *allocate(size_t size)
{
    void *start;
    if (posix_memalign(&start, size >= HUGE_PAGE ? HUGE_PAGE : ALIGNMENT, size) != 0)
        return NULL;
#ifdef MADV_HUGEPAGE
    if (size >= HUGE_PAGE)
        madvise(start, size / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
#endif
    return start;
}

static ArenaChunk *new_chunk(Arena *arena, size_t size)
{
    if (!budget_take(arena->budget, size))
        return NULL;
    ArenaChunk *chunk = allocate(sizeof *chunk + size);
    if (!chunk) {
        budget_return(arena->budget, size);
        return NULL;
    }
    chunk->size = size;
    FORBID(chunk->bytes, size);
    return chunk;
}

static bool push_chunk(Arena *arena, size_t bytes)
{
    const size_t below = arena->top ? arena->top->below + arena->top->size : 0;
    const size_t min = MAX(bytes, (size_t)SMALL_CHUNK);
    const size_t ample =
        below < HUGE_PAGE / 2 ? min : MAX(bytes, 2 * (size_t)HUGE_PAGE - sizeof(ArenaChunk));
    ArenaChunk *chunk = take_spare(arena, min);
    if (!chunk) {
        free_spares(arena); /* all too small: kept, they would pile up over a long set */
        chunk = new_chunk(arena, ample);
    }
    if (!chunk && min < ample)
        chunk = new_chunk(arena, min);
    if (!chunk)
        return false;
    chunk->used = 0;
    chunk->below = below;
    chunk->next = arena->top;
    arena->top = chunk;
    return true;
}

void *arena_alloc(Arena *arena, size_t count, size_t size)
{
    if (size && count > SIZE_MAX / 2 / size)
        return NULL;
    const size_t bytes = (count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    const bool fits = arena->top && bytes <= arena->top->size - arena->top->used;
    if (!fits && !push_chunk(arena, bytes))
        return NULL;
    void *start = arena->top->bytes + arena->top->used;
    arena->top->used += bytes;
    ALLOW(start, count * size);
    return start;
}

void *arena_zeroed(Arena *arena, size_t count, size_t size)
{
    void *start = arena_alloc(arena, count, size);
    return start ? memset(start, 0, count * size) : NULL;
}

void *arena_grow(Arena *arena, const void *items, size_t count, size_t new_count, size_t size)
{
    void *larger = arena_alloc(arena, new_count, size);
    if (larger && count)
        memcpy(larger, items, count * size);
    return larger;
}

ArenaMark arena_mark(const Arena *arena)
{
    return (ArenaMark){arena->top, arena->top ? arena->top->used : 0};
}

void arena_release(Arena *arena, ArenaMark mark)
{
    while (arena->top && arena->top != mark.chunk) {
        ArenaChunk *chunk = arena->top;
        FORBID(chunk->bytes, chunk->used);
        arena->top = chunk->next;
        chunk->next = arena->spare;
        arena->spare = chunk;
    }
    if (arena->top) {
        FORBID(arena->top->bytes + mark.used, arena->top->used - mark.used);
        arena->top->used = mark.used;
    }
}

void arena_free(Arena *arena)
{
    arena_release(arena, (ArenaMark){0});
    free_spares(arena);
}
