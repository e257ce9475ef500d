/* Where a program meets one puzzle: a temporary folder with the input in it. */
#ifndef TOOLS_GRADE_WORKDIR_H
#define TOOLS_GRADE_WORKDIR_H

#include "tools/grade/grading.h"
#include "tools/grade/subprocess.h"

/* Runs the exam's command on this input. The folder's name differs from run to run, so it is taken
 * out of what the program printed. Free the run either way. */
bool workdir_run(const GradeOptions *options, size_t number, const Buffer *input, size_t max_output,
                 ProcessResult *run, Error *error);

#endif
