/* The searches that making a puzzle may use, each counted as effort. */
#ifndef GRID_GENERATE_CONTEXT_H
#define GRID_GENERATE_CONTEXT_H

#include "grid/generate/generator.h"

/* Solves the painted grid. The path is in the arena. Like workshop_answer, these leave it to
 * `out_of_memory` to report a failure. */
Solution workshop_solve(Workshop *shop, bool count);

/* 0 if the painted grid is the trap that the recipe asks for; the more, the further from it. */
uint64_t workshop_trap_lack(Workshop *shop, const Solution *solution);

#endif
