/* The searches that making a puzzle may use, each counted as effort. A solve that the cache answers
 * counts too, so that no puzzle depends on what is cached. */
#ifndef GRID_GENERATE_CONTEXT_H
#define GRID_GENERATE_CONTEXT_H

#include "grid/generate/generator.h"

/* The answer for any valid grid under the recipe's rules, at the price of one solve. If memory
 * runs out it has no solution, and the work ends with an error whatever the style makes of that. */
Answer context_answer(GenContext *context, const Grid *grid);

/* Likewise, with the count of best paths, and under any rules. */
Solution context_count(GenContext *context, const Grid *grid, Rules rules);

/* Likewise, the answer for every square that could be the goal: see Game.distances. */
void context_distances(GenContext *context, const Grid *grid, int32_t *distances);

/* False once the effort is spent. A style that solves in a loop of its own must then leave it. */
bool context_may_go_on(const GenContext *context);

/* From the arena; NULL, and `out_of_memory`, if that fails. */
void *context_alloc(GenContext *context, size_t count, size_t size);

/* Solves the painted grid. The path is in the arena. Like context_answer, these leave it to
 * `out_of_memory` to report a failure. */
Solution context_solve(GenContext *context, bool count);

/* 0 if the painted grid is the trap that the recipe asks for; the more, the further from it. */
uint64_t context_trap_penalty(GenContext *context, const Solution *solution);

#endif
