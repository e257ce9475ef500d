/* The plain breadth-first search: slow, short, and the judge of the fast engine. */
#ifndef GRID_GAMES_RACE_REFERENCE_SOLVER_H
#define GRID_GAMES_RACE_REFERENCE_SOLVER_H

#include "grid/games/race/race.h"

/* Game.solve_plainly. */
PlainOutcome race_solve_plainly(const Puzzle *puzzle, Wants wants, uint64_t most_states,
                                Arena *arena, Solution *solution);

/* What Game.layers must give. False if the arena ran out. */
bool race_layers_plainly(const Puzzle *puzzle, Arena *arena, int32_t *layers);

#endif
