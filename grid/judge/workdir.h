/* Runs a solver with its input in a temporary folder of its own. */
#ifndef GRID_JUDGE_WORKDIR_H
#define GRID_JUDGE_WORKDIR_H

#include "grid/judge/solver.h"
#include "grid/judge/subprocess.h"

/* Runs the solver on this input. The folder's name differs from run to run, so it is taken
 * out of what the program printed. Free the run either way. */
bool workdir_run(const SolverProgram *solver, size_t number, const Buffer *input, size_t max_output,
                 ProcessResult *run, Error *error);

#endif
