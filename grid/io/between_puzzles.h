/* The lines between puzzles. Titles and comments are passed over, but rows that have lost their
 * header must not be, or a puzzle would be lost with no message. */
#ifndef GRID_IO_BETWEEN_PUZZLES_H
#define GRID_IO_BETWEEN_PUZZLES_H

#include "grid/io/format.h"
#include "grid/io/survey.h"

enum { MAX_GAP_LINES = 100000 };

/* `Gap gap = {.games = games}` is empty. */
typedef struct {
    GameList games;
    Buffer heading;     /* the last paragraph */
    size_t owned_lines; /* of the file, that belong to earlier puzzles and so to no heading */
    bool after_blank;
    size_t lines;
    Location first_text; /* that is not a comment */
    Location first_row;  /* that looks like one, */
    size_t rows;         /* how many do, */
    bool row_is_word;    /* and whether the first could as well be a title, such as "off" */
    Survey survey;       /* of all but the comments */
} Gap;

bool gap_add(Gap *gap, const Line *line, Error *error);

/* Judges the gap, now that a puzzle in this format follows it. */
bool gap_check_before(const Gap *gap, const InputFormat *next, Error *error);

/* Judges the gap, now that the input has ended. `last` is NULL if there was no puzzle. */
bool gap_check_at_end(const Gap *gap, const InputFormat *last, Error *error);

/* Empties it, and keeps the heading's memory. */
void gap_clear(Gap *gap);

#endif
