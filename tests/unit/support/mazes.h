/* Mazes for tests. Each is freed with grid_free(&maze.grid). */
#ifndef TESTS_MAZES_H
#define TESTS_MAZES_H

#include "grid/base/random.h"
#include "grid/games/boxes/boxes.h"

/* From rows that are separated by '/'. */
Puzzle maze_from(const char *rows);

Puzzle maze_filled(GridSize size, char fill);

/* Walls at random, and the walker, box and target anywhere, the target under either of them too.
 * The size is more than 1x1. */
Puzzle maze_random(Random *random, GridSize size, uint32_t wall_percent);

/* Prints the maze and fails the test, unless `good`. */
void maze_expect(const Puzzle *maze, bool good, const char *what);

#endif
