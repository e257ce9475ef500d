/* Lines with look-ahead, so that each format can try a puzzle before any takes it. */
#ifndef GRID_IO_LOOKAHEAD_H
#define GRID_IO_LOOKAHEAD_H

#include "grid/base/buffer.h"
#include "grid/io/lines.h"

typedef struct {
    Line line;
    Buffer text;
} HeldLine;

/* `Lookahead input = {.lines = lines}` is ready, and owns the lines. */
typedef struct {
    Lines *lines;
    HeldLine *held;
    size_t count, capacity;
    bool ended;
    Error error; /* why it ended early, if it did */
} Lookahead;

/* False past the end, or past a failure. The line is good until it is dropped. */
bool lookahead_peek(Lookahead *input, size_t ahead, Line *line);

/* Drops lines that have been peeked at. */
void lookahead_drop(Lookahead *input, size_t count);
void lookahead_close(Lookahead *input);

bool line_is_blank(const Line *line);

/* Whether its first mark is a semicolon, as a note's is too. */
bool line_is_comment(const Line *line);

#endif
