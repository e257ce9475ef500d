/* A table with a header, as spreadsheets and forms export it or as people type it: cells are
 * separated by commas, semicolons or tabs, and may be quoted. Excel's `sep=` line and a title may
 * stand above the header. */
#ifndef GRID_IO_TABLE_H
#define GRID_IO_TABLE_H

#include "grid/io/lines.h"

enum { TABLE_MAX_BYTES = 256 << 20 };

/* A column that the caller wants. */
typedef struct {
    const char *name; /* as table_compare sees it; NULL stands for no column */
    bool required;

    /* Its text may hold the separator without quotes, so it gets any cells that a row has too
     * many. For one column at most. */
    bool takes_extra;
} TableColumn;

typedef struct {
    Location location;
    const char *fault; /* why its cells cannot be trusted; NULL if they can */
    const char *first; /* the first cell, whatever its column */

    /* One for each wanted column: trimmed, with spaces for newlines, and "" if there is none. */
    const char *const *cells;
} TableRow;

typedef struct Table Table;

/* Reads all the lines, and finds the header. `columns` is borrowed. NULL on failure, as when a
 * required column is missing. */
Table *table_open(Lines *lines, const TableColumn *columns, size_t count, Error *error);
void table_close(Table *table);

/* Whether the header has the wanted column with this index. */
bool table_has(const Table *table, size_t column);

/* Sets an error that states the problem and lists the header's columns. Always false. */
bool table_fail_header(const Table *table, const char *problem, Error *error);

/* Skips empty rows, and repeats of the header, which joined files have. The row is good until the
 * next call. Fails only if memory runs out. */
Next table_next(Table *table, TableRow *row, Error *error);

/* Like strcmp, but ignores how words are spaced, and the case of Latin, Greek and Cyrillic. */
int table_compare(const char *a, const char *b);

#endif
