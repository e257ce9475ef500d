/* The fast engine. It never searches (box, walker) pairs: it finds the fewest pushes first
 * (pushes.h), and then counts walks only along the routes that have so few (routes.h). */
#ifndef GRID_GAMES_BOXES_ENGINE_ENGINE_H
#define GRID_GAMES_BOXES_ENGINE_ENGINE_H

#include "grid/games/boxes/boxes.h"

bool boxes_solve(const Puzzle *puzzle, SolveOptions options, Arena *arena, Solution *solution);
bool boxes_distances(const Puzzle *puzzle, Arena *arena, int32_t *distances);

/* The same results. Tests use `always_fence` so that small mazes take the way meant for large ones.
 */
bool boxes_solve_tuned(const Puzzle *puzzle, SolveOptions options, bool always_fence, Arena *arena,
                       Solution *solution);

#endif
