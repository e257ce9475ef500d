/* The searches that making a puzzle may use, each counted as effort. */
#ifndef GRID_MAKE_WORKSHOP_H
#define GRID_MAKE_WORKSHOP_H

#include "grid/generator.h"

/* Solves the painted grid, with a path and, for a unique puzzle, a count. The path is in the
 * arena. Like workshop_answer, these leave it to `out_of_memory` to report a failure. */
Solution workshop_solve(Workshop *shop);

/* Whether the painted grid is the trap that the recipe asks for. */
bool workshop_is_trap(Workshop *shop, Answer right);

#endif
