/* Choosing among the formats in which a puzzle could begin at the look-ahead's first line. */
#ifndef GRID_IO_CANDIDATES_H
#define GRID_IO_CANDIDATES_H

#include "grid/io/format.h"

/* A format whose puzzles begin as the next lines do. */
typedef struct {
    const Game *game;
    const InputFormat *format;
    Header header;
} Candidate;

enum { MAX_CANDIDATES = 16 };

typedef struct {
    Candidate items[MAX_CANDIDATES];
    size_t count;
} Candidates;

/* False if there is none. */
bool candidates_gather(GameList games, Lookahead *input, Candidates *candidates);

/* Reads the grid, and drops no lines. If every candidate fails, `reading` and the error are those
 * of the one whose symbols fit best. */
bool candidates_read(const Candidates *candidates, Reading *reading, Error *error);

/* After such a failure: if the header was only numbers above a puzzle that needs none, as some
 * Sokoban collections have, drops them and is true. */
bool candidates_skip_size(GameList games, Lookahead *input);

#endif
