/* The plain search: every (box, walker) pair, in order of (pushes, walks). It states the rules. */
#ifndef GRID_GAMES_BOXES_REFERENCE_SOLVER_H
#define GRID_GAMES_BOXES_REFERENCE_SOLVER_H

#include "grid/games/boxes/boxes.h"

PlainOutcome boxes_solve_plainly(const Puzzle *puzzle, Wants wants, uint64_t most_states,
                                 Arena *arena, Solution *solution);

/* What Game.layers must give. */
bool boxes_layers_plainly(const Puzzle *puzzle, Arena *arena, int32_t *layers);

#endif
