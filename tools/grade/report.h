/* The words of grade's report, as text or CSV. Nothing in it depends on timing or on -j. */
#ifndef TOOLS_GRADE_REPORT_H
#define TOOLS_GRADE_REPORT_H

#include "tools/grade/attempt.h"
#include "tools/grade/diagnosis.h"

void report_attempt(const GradeOptions *options, const Puzzle *puzzle, const Attempt *attempt,
                    Buffer *out);

/* `counts` has the number of puzzles with each mark. */
void report_total(const GradeOptions *options, const size_t counts[MARKS],
                  const Diagnosis *diagnosis, Buffer *out);

#endif
