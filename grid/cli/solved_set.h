/* A set as a judge needs it: one game under one set of rules, and every answer known. It is read
 * to the end before anything is done with it, and waits in a temporary file meanwhile. */
#ifndef GRID_CLI_SOLVED_SET_H
#define GRID_CLI_SOLVED_SET_H

#include "grid/base/temp_dir.h"
#include "grid/cli/program.h"
#include "grid/judge/attempt.h"

/* Must stay where it is from solved_set_load to solved_set_free. */
typedef struct {
    SetSummary summary;
    TempDir dir;
} SolvedSet;

/* Solves every puzzle. Refuses an empty or mixed set, and one whose notes have a wrong answer, and
 * warns if all answers are the same. Files and `status` are as for filter_run. */
bool solved_set_load(SolvedSet *set, const Invocation *invocation, char *const *files,
                     size_t file_count, Status *status, Error *error);

/* For where the puzzles reach a solver with no statement beside them. */
void solved_set_warn_of_rules(const SetSummary *summary);

/* What a program does with each input file's worth of a set; see Task. `results` is `result_size`
 * zeroed bytes for each of the input's puzzles. */
typedef struct {
    size_t per_file;
    size_t result_size;
    void *context;
    bool (*work)(void *context, TestInput input, void *results, Arena *arena, Error *error);

    /* To keep a puzzle, copy the struct and zero the original. */
    bool (*emit)(void *context, TestInput input, void *results, Error *error);

    /* Optional: frees one result. */
    void (*discard)(void *result);

    /* If the work does not fit in memory, emit zeroed results rather than fail. */
    bool may_skip;
} SetPass;

/* Goes through the puzzles, all solved. */
bool solved_set_pass(const SolvedSet *set, const Invocation *invocation, const SetPass *pass,
                     Error *error);

/* A usage error, unless the judge's format allows this many puzzles in a file. */
bool solved_set_check_per_file(const SetSummary *summary, uint64_t per_file, Error *error);

void solved_set_free(SolvedSet *set);

/* Whether textbook searches, such as those that play the mistakes, end on this puzzle in good
 * time. That is decided by counting squares and states, so it is the same on every machine. */
bool solved_set_is_textbook_size(const Puzzle *puzzle, Arena *arena, bool *small, Error *error);

/* Appends the gen command that makes traps for this mistake under the set's rules. */
void solved_set_trap_command(const SetSummary *summary, const Mistake *mistake, Buffer *out);

#endif
