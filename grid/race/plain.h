/* The plain breadth-first search: slow, short, and the judge of the fast engine. */
#ifndef GRID_RACE_PLAIN_H
#define GRID_RACE_PLAIN_H

#include "grid/race/race.h"

/* Game.solve_plainly. */
PlainOutcome race_solve_plainly(const Puzzle *puzzle, Wants wants, uint64_t most_states,
                                Arena *arena, Solution *solution);

/* What Game.layers must give. False if the arena ran out. */
bool race_layers_plainly(const Puzzle *puzzle, Arena *arena, int32_t *layers);

#endif
