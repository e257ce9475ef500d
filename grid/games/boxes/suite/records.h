/* Extreme mazes of the contest's size. Simulated annealing found them, in far more time than a
 * suite may take. */
#ifndef GRID_GAMES_BOXES_SUITE_RECORDS_H
#define GRID_GAMES_BOXES_SUITE_RECORDS_H

enum { RECORD_SIDE = 20 };

extern const char *const boxes_record_path[RECORD_SIDE];   /* the most moves */
extern const char *const boxes_record_pushes[RECORD_SIDE]; /* the most pushes */
extern const char *const boxes_record_walk[RECORD_SIDE];   /* the longest walk to a push */
extern const char *const boxes_record_saving[RECORD_SIDE]; /* the most walks for two pushes */

#endif
