/* A line of shell that repeats one run of the program. */
#ifndef TOOLS_GRADE_REPEAT_H
#define TOOLS_GRADE_REPEAT_H

#include "grid/cli/solver_flags.h"

void repeat_command(const SolverFlags *flags, TestInput input, Buffer *out);

#endif
