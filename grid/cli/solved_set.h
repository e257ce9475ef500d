/* A set as a judge needs it: one game under one set of rules, and every answer known. It is read
 * to the end before anything is done with it, and waits in a temporary file meanwhile. */
#ifndef GRID_CLI_SOLVED_SET_H
#define GRID_CLI_SOLVED_SET_H

#include "grid/cli/filter.h"
#include "grid/cli/temp_dir.h"
#include "grid/judge/judge.h"

/* Must stay where it is from solved_set_load to solved_set_free. */
typedef struct {
    SetSummary summary;
    TempDir scratch;
} SolvedSet;

/* Solves every puzzle. Refuses an empty or mixed set, and one whose notes have a wrong answer, and
 * warns if all answers are the same. Files and `status` are as for filter_run. */
bool solved_set_load(SolvedSet *set, const Invocation *invocation, char *const *files,
                     size_t file_count, Status *status, Error *error);

/* For where the puzzles reach a solver with no statement beside them. */
void solved_set_warn_of_rules(const SetSummary *summary);

/* Passes the puzzles, all solved, through a filter. */
bool solved_set_filter(const SolvedSet *set, const Invocation *invocation, const Filter *filter,
                       Error *error);

void solved_set_free(SolvedSet *set);

/* Appends a whole file, in one of the writer's formats, that holds this puzzle alone. */
bool solved_set_write_alone(const Puzzle *puzzle, const char *format, Buffer *out, Error *error);

/* Whether textbook searches, such as those that play the mistakes, end on this puzzle in good
 * time. That is decided by counting squares and states, so it is the same on every machine. */
bool solved_set_is_textbook_size(const Puzzle *puzzle, Arena *arena, bool *small, Error *error);

/* Appends the gen command that makes traps for this mistake under the set's rules. */
void solved_set_trap_command(const SetSummary *summary, const Mistake *mistake, Buffer *out);

#endif
