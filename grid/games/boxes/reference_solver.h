/* The plain search: every (box, walker) pair, in order of (pushes, walks). */
#ifndef GRID_GAMES_BOXES_REFERENCE_SOLVER_H
#define GRID_GAMES_BOXES_REFERENCE_SOLVER_H

#include "grid/games/boxes/boxes.h"

ReferenceOutcome boxes_solve_reference(const Puzzle *puzzle, SolveOptions options,
                                       uint64_t max_states, Arena *arena, Solution *solution);

/* What Game.distances must give. */
bool boxes_distances_reference(const Puzzle *puzzle, Arena *arena, int32_t *distances);

#endif
