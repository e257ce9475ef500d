/* Mazes that are too rare to find in the time that a suite may take. Simulated annealing found
 * them. A test begins with one, and edits it. Each is a list of rows that ends with NULL. */
#ifndef GRID_GAMES_BOXES_SUITE_PATTERNS_H
#define GRID_GAMES_BOXES_SUITE_PATTERNS_H

extern const char *const boxes_pattern_longest[];     /* 2,563 moves */
extern const char *const boxes_pattern_many_pushes[]; /* 212 pushes */
extern const char *const boxes_pattern_long_walk[];   /* 228 walks before the only push */
extern const char *const boxes_pattern_costly_push[]; /* two more pushes save 2,126 walks */
extern const char *const boxes_pattern_visits[];      /* a square's fourth arrival is needed */

/* The box goes east over its own start. */
extern const char *const boxes_pattern_own_square[];
extern const char *const boxes_pattern_first_walk[]; /* the first walk decides the way */

/* Another way is nearly as short, and has more turns, or fewer. */
extern const char *const boxes_pattern_one_short[], *const boxes_pattern_one_long[];

#endif
