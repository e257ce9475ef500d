/* The solutions of the last few grids. Many of a style's edits change no square, or only squares
 * that one of its checks erases, so the same grid is often solved again at once. */
#ifndef GRID_GENERATE_SOLVE_CACHE_H
#define GRID_GENERATE_SOLVE_CACHE_H

#include "grid/model/puzzle.h"

typedef struct SolveCache SolveCache;

/* An empty cache for one game's grids of this size. NULL, which caches nothing, if they are too
 * large to be worth keeping or the arena ran out. */
SolveCache *solve_cache_create(Arena *arena, GridSize size);

/* Game.solve, with the same results. A hit compares every square, so none is ever wrong. */
bool solve_cached(SolveCache *cache, const Puzzle *puzzle, SolveOptions options, Arena *arena,
                  Solution *solution);

#endif
