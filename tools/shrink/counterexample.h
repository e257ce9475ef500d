/* An input on which a solver fails, and the test of whether a smaller one will do as well. */
#ifndef TOOLS_SHRINK_COUNTEREXAMPLE_H
#define TOOLS_SHRINK_COUNTEREXAMPLE_H

#include "grid/cli/solver_flags.h"

typedef struct {
    const SolverProgram *solver;
    TestInput input; /* owned; has no puzzles if the solver failed on none */
    Attempt attempt; /* on that input */
    size_t too_slow; /* puzzles that were passed over in the search for it */

    Arena *arena;   /* for the work on candidates */
    uint64_t *seen; /* a hash of each candidate */
    size_t seen_count, capacity;
    size_t runs, max_runs;
    Error error; /* once there is one, no candidate is tried */
} Counterexample;

/* Takes the set's first input that the solver gets wrong or crashes on, or a later and smaller
 * one that fails in the same way. Free it either way. */
bool counterexample_find(Counterexample *example, const SolverFlags *flags, const SolvedSet *set,
                         const Invocation *invocation, Error *error);
void counterexample_free(Counterexample *example);

/* The answer that shows the failure: the first that is not right. */
const MarkedAnswer *counterexample_failure(const Counterexample *example);

/* Whether more candidates may be tried: there is no error, and there are runs left. */
bool counterexample_can_try(const Counterexample *example);

/* True only the first time that it is asked about these grids. */
bool counterexample_is_new(Counterexample *example, TestInput candidate);

/* Runs the solver on other puzzles, which are solved. If it fails in the same way, the attempt is
 * replaced and this is true; the caller must then put those puzzles in `input`. */
bool counterexample_try(Counterexample *example, TestInput candidate);

#endif
