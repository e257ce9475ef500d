/* Reading the `; key: value` lines below a grid. */
#ifndef GRID_IO_NOTE_LINES_H
#define GRID_IO_NOTE_LINES_H

#include "grid/io/lookahead.h"
#include "grid/model/puzzle.h"

enum { MAX_NOTES = 256, MAX_KEY_BYTES = 255 };

typedef struct {
    char key[MAX_KEY_BYTES + 1];
    const char *value;
    size_t value_length;
} KeyValue;

/* Splits `key: value`, with any blanks around either. False if the text is not like that. */
bool key_value_parse(const char *text, KeyValue *pair);

/* If the first line is a note, adds it to the puzzle, and gives it in `line` for the caller to
 * drop. `is_known` says whether its key is a rule or a part of the answer. */
Next note_lines_take(Lookahead *input, Puzzle *puzzle, Line *line, bool *is_known, Error *error);

/* Fails on a comment that would have changed the rules, had it been a note. */
bool note_lines_check_comment(GameList games, const Line *line, Error *error);

#endif
