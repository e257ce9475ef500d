#include "grid/generate/solve_cache.h"

#include <string.h>

enum { CACHE_ENTRIES = 8, MAX_CACHED_AREA = 1 << 16 };

typedef struct {
    uint64_t last_use; /* 0 if the entry is empty */
    char *squares;
    Rules rules;
    SolveOptions options;
    Solution solution;
    char *path; /* as large as the grid; a solution with a longer one is not kept */
} CacheEntry;

struct SolveCache {
    GridSize size;
    uint64_t uses;
    CacheEntry entries[CACHE_ENTRIES];
};

SolveCache *solve_cache_create(Arena *arena, GridSize size)
{
    const size_t area = (size_t)size.rows * (size_t)size.cols;
    if (area > MAX_CACHED_AREA)
        return NULL;
    SolveCache *cache = arena_zeroed(arena, 1, sizeof *cache);
    char *bytes = arena_alloc(arena, CACHE_ENTRIES, 2 * area);
    if (!cache || !bytes)
        return NULL;
    cache->size = size;
    for (size_t i = 0; i < CACHE_ENTRIES; i++, bytes += 2 * area)
        cache->entries[i] = (CacheEntry){.squares = bytes, .path = bytes + area};
    return cache;
}

static bool holds(const CacheEntry *entry, const Puzzle *puzzle, SolveOptions options)
{
    return entry->last_use && entry->options.path == options.path &&
           entry->options.count == options.count &&
           memcmp(&entry->rules, &puzzle->rules, sizeof entry->rules) == 0 &&
           memcmp(entry->squares, puzzle->grid.squares, grid_area(&puzzle->grid)) == 0;
}

/* The path is copied, since the entry may be replaced while the caller still needs it. */
static bool recall(SolveCache *cache, CacheEntry *entry, Arena *arena, Solution *solution)
{
    entry->last_use = ++cache->uses;
    *solution = entry->solution;
    if (!solution->path)
        return true;
    const size_t size = strlen(entry->path) + 1;
    solution->path = arena_grow(arena, entry->path, size, size, 1);
    return solution->path;
}

static void store(SolveCache *cache, CacheEntry *entry, const Puzzle *puzzle, SolveOptions options,
                  Solution solution)
{
    const size_t area = grid_area(&puzzle->grid);
    if (solution.path) {
        const size_t size = strlen(solution.path) + 1;
        if (size > area)
            return;
        solution.path = memcpy(entry->path, solution.path, size);
    }
    memcpy(entry->squares, puzzle->grid.squares, area);
    *entry =
        (CacheEntry){++cache->uses, entry->squares, puzzle->rules, options, solution, entry->path};
}

bool solve_cached(SolveCache *cache, const Puzzle *puzzle, SolveOptions options, Arena *arena,
                  Solution *solution)
{
    if (!cache || puzzle->grid.rows != cache->size.rows || puzzle->grid.cols != cache->size.cols)
        return puzzle->game->solve(puzzle, options, arena, solution);
    CacheEntry *oldest = cache->entries;
    for (CacheEntry *entry = cache->entries; entry < cache->entries + CACHE_ENTRIES; entry++) {
        if (holds(entry, puzzle, options))
            return recall(cache, entry, arena, solution);
        oldest = entry->last_use < oldest->last_use ? entry : oldest;
    }
    if (!puzzle->game->solve(puzzle, options, arena, solution))
        return false;
    store(cache, oldest, puzzle, options, *solution);
    return true;
}
