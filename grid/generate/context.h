/* The searches that making a puzzle may use, each counted as effort. */
#ifndef GRID_GENERATE_CONTEXT_H
#define GRID_GENERATE_CONTEXT_H

#include "grid/generate/generator.h"

/* Solves the painted grid. The path is in the arena. Like context_answer, these leave it to
 * `out_of_memory` to report a failure. */
Solution context_solve(GenContext *context, bool count);

/* 0 if the painted grid is the trap that the recipe asks for; the more, the further from it. */
uint64_t context_trap_penalty(GenContext *context, const Solution *solution);

#endif
