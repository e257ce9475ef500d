/* What gen says when it makes a set that is not quite what the user expects. */
#ifndef GEN_WARNINGS_H
#define GEN_WARNINGS_H

#include "gen/request.h"
#include "grid/model/distinct.h"

/* `GenWarnings warnings = {0}` has given none. */
typedef struct {
    bool substituted[BATCH_MAX_KINDS];
    Distinct seen;
    size_t seen_bytes, repeats;
} GenWarnings;

/* That only part of a range is in reach. */
void warn_of_ranges(const Batch *batch);

/* That a trap is out of reach; once for each. */
void warn_of_substitution(GenWarnings *warnings, const Batch *batch,
                          const Substitution *substitution);

/* That two names have equal puzzles. Call it with a roster's puzzles in order. */
bool warn_of_repeat(GenWarnings *warnings, const Request *request, Slot slot, const Puzzle *puzzle,
                    Error *error);

/* Sums up the repeats, and frees the rest. */
void warnings_finish(GenWarnings *warnings);

#endif
