/* One run of the program on one puzzle, marked. */
#ifndef TOOLS_GRADE_ATTEMPT_H
#define TOOLS_GRADE_ATTEMPT_H

#include "grid/judge/judge.h"
#include "tools/grade/grading.h"
#include "tools/grade/subprocess.h"

typedef enum { MARK_RIGHT, MARK_WRONG, MARK_CRASHED, MARK_TOO_SLOW, MARKS } Grade;

typedef struct {
    Grade mark;
    Buffer reason; /* if it is not right */
    Claim claim;   /* if it is right or wrong */
    Buffer expected;
    ProcessResult run;
} Attempt;

const char *mark_name(Grade mark);

/* The puzzle is solved. Free the attempt either way. */
bool attempt_make(const GradeOptions *options, const Puzzle *puzzle, Arena *arena, Attempt *attempt,
                  Error *error);
void attempt_free(Attempt *attempt);

#endif
