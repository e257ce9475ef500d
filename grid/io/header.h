/* Headers that give a grid's size as two numbers. */
#ifndef GRID_IO_HEADER_H
#define GRID_IO_HEADER_H

#include "grid/io/format.h"

/* Rows, then columns, on one line or on two. */
bool header_bare(Lookahead *input, Header *header);

/* One line: the prefix, the rows, the separator if it is not 0, and the columns. */
bool header_line(Lookahead *input, const char *prefix, char separator, Header *header);

/* Whether the line holds numbers and nothing else, as the start of another puzzle might. */
bool header_resembles(const Line *line);

#endif
