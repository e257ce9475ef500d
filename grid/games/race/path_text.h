/* A racer's path, one square for each step, and its text. */
#ifndef GRID_GAMES_RACE_PATH_TEXT_H
#define GRID_GAMES_RACE_PATH_TEXT_H

#include "grid/games/race/race.h"

/* No coordinate of a parsed path lies further from 0, so their differences fit an int. */
enum { RACE_MAX_COORDINATE = 999999 };

typedef struct {
    Square *squares; /* may lie outside the grid */
    size_t count;
} RacePath;

/* Reads "1,0 1,1 1,2", or the same as copied from paper: "(1|0) -> (1|1) -> (1|2)". The squares
 * are put in the arena. Text that is no path is ERROR_INPUT. */
bool race_path_parse(const char *text, Arena *arena, RacePath *path, Error *error);

/* The path as its note spells it, in the arena; NULL if that ran out. */
const char *race_path_text(RacePath path, Arena *arena);

#endif
