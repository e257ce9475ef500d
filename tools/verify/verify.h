/* The three things that verify checks. Each prints its report, and sets `*status` to STATUS_UNMET
 * if a check failed. */
#ifndef TOOLS_VERIFY_VERIFY_H
#define TOOLS_VERIFY_VERIFY_H

#include "grid/cli/program.h"

/* A solved set's own notes, against a plain search of at most `max_states` states. */
bool verify_set(const Invocation *invocation, uint64_t max_states, Status *status, Error *error);

/* Someone's output in the judge's format, from the file `answers`. */
bool verify_answers(const Invocation *invocation, const char *answers, Status *status,
                    Error *error);

/* One path for one puzzle. */
bool verify_path(const Invocation *invocation, const char *path, Status *status, Error *error);

#endif
