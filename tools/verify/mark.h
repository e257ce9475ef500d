/* Marks someone else's answers. Each prints its report, and sets `*status` to STATUS_UNMET
 * if a check failed. */
#ifndef TOOLS_VERIFY_MARK_H
#define TOOLS_VERIFY_MARK_H

#include "grid/cli/program.h"

/* Someone's output in the judge's format, from the file `answers`. */
bool verify_answers(const Invocation *invocation, const char *answers, Status *status,
                    Error *error);

/* One path for one puzzle. */
bool verify_path(const Invocation *invocation, const char *path, Status *status, Error *error);

#endif
