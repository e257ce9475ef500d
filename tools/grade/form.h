/* Right answers in the wrong form, and the flags that would accept them. */
#ifndef TOOLS_GRADE_FORM_H
#define TOOLS_GRADE_FORM_H

#include "grid/judge/attempt.h"

/* What a dialect needs to make one wrong answer right. All zero if none does. */
typedef struct {
    bool last_number;
    char impossible[64];
} FormFix;

/* For the puzzle at this index of the input; `given` is the dialect that it was marked in. False if
 * memory ran out. */
bool form_find_fix(const Dialect *given, TestInput input, const Attempt *attempt, size_t index,
                   Arena *arena, FormFix *fix, Error *error);

#endif
