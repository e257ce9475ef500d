/* What a program's answers say for and against one known mistake. */
#ifndef TOOLS_GRADE_EVIDENCE_H
#define TOOLS_GRADE_EVIDENCE_H

#include "grid/judge/judge.h"

/* Counts of puzzles. "It" is a solver with the mistake, tried in each of its orders of moves. */
typedef struct {
    size_t wrong;       /* the program is wrong */
    size_t ways;        /* the program found a way, good or bad */
    size_t matched;     /* it gives the same wrong answer, in some order */
    size_t unexplained; /* the program is wrong in a way that it never is there */
    size_t escaped;     /* it is always fooled, and the program is not */
    size_t refuting;    /* it could not give the program's answer in any order, tried or not */
    uint64_t differing; /* a bit for each order in which it gave some other answer */

    size_t example, example_area; /* the smallest puzzle that is matched, if any is */
} Evidence;

typedef enum {
    FIT_NONE,
    FIT_FAILURES, /* the order of moves matters, and the program fails where the mistake does */
    FIT_ORDER,    /* the order of moves matters, and one order gives every answer */
    FIT_EXACT,
} Fit;

/* The evidence of one puzzle. False if the arena ran out. */
bool evidence_gather(const Puzzle *puzzle, const Mistake *mistake, const Claim *claim, Answer right,
                     Arena *arena, Evidence *evidence);

void evidence_add(Evidence *total, const Evidence *more);
Fit evidence_fit(const Evidence *evidence, const Mistake *mistake);

#endif
