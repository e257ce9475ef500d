/* Which of a game's known mistakes the tests expose. */
#ifndef TOOLS_PACK_COVERAGE_H
#define TOOLS_PACK_COVERAGE_H

#include "grid/judge/judge.h"

enum { MAX_MISTAKES = 32 };

typedef struct {
    uint32_t caught; /* a bit for each place in the game's table */
    bool tried;      /* false if a puzzle was too large to play the mistakes on */
} Catches;

/* How many tests catch each. */
typedef struct {
    size_t tests[MAX_MISTAKES];
    size_t untried;
} Coverage;

bool coverage_find_catches(const Puzzle *puzzle, Arena *arena, Catches *catches, Error *error);

/* Appends the names, with spaces between. */
void coverage_name_catches(const Game *game, Catches catches, Buffer *out);

void coverage_add(Coverage *coverage, Catches catches);

/* Appends a line for each mistake. */
void coverage_describe(const Coverage *coverage, const SetSummary *summary, Buffer *out);

/* Warns of each mistake that no test catches. */
void coverage_warn(const Coverage *coverage, const SetSummary *summary);

#endif
