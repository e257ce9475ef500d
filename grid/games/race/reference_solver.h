/* The plain breadth-first search: slow, short, and the judge of the fast engine. */
#ifndef GRID_GAMES_RACE_REFERENCE_SOLVER_H
#define GRID_GAMES_RACE_REFERENCE_SOLVER_H

#include "grid/games/race/race.h"

/* Game.solve_reference. */
ReferenceOutcome race_solve_reference(const Puzzle *puzzle, SolveOptions options,
                                      uint64_t max_states, Arena *arena, Solution *solution);

/* What Game.distances must give. False if the arena ran out. */
bool race_distances_reference(const Puzzle *puzzle, Arena *arena, int32_t *distances);

#endif
