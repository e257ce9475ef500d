/* What verify prints: a line for each puzzle that needs one, and a total. */
#ifndef TOOLS_VERIFY_REPORT_H
#define TOOLS_VERIFY_REPORT_H

#include "grid/model/puzzle.h"

typedef enum { FINDING_GOOD, FINDING_PARTIAL, FINDING_BAD, FINDINGS } Finding;

typedef struct {
    size_t counts[FINDINGS];
} Report;

/* Prints "maze 3: " and the remark, or without a puzzle the remark alone. */
bool report_remark(const Puzzle *puzzle, const Buffer *remark, Error *error);

/* Prints "30 puzzles: 29 confirmed, 1 failed". Having checked nothing is ERROR_UNMET. */
bool report_total(const Report *report, const char *good, const char *bad, Error *error);

#endif
