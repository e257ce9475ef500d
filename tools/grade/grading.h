/* Runs a solver on a whole set, and reports on it. */
#ifndef TOOLS_GRADE_GRADING_H
#define TOOLS_GRADE_GRADING_H

#include "tools/grade/report.h"

/* Prints the report. Sets `*status` to STATUS_UNMET unless every answer is right. */
bool grading_run(const SolverFlags *flags, ReportOptions options, const Invocation *invocation,
                 Status *status, Error *error);

#endif
