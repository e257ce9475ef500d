/* Marks a table of attempts: any number of paths for any of a set's puzzles. */
#ifndef TOOLS_VERIFY_ATTEMPTS_H
#define TOOLS_VERIFY_ATTEMPTS_H

#include "grid/cli/program.h"
#include "tools/verify/mark_sheet.h"

typedef struct {
    const char *file;
    TextList keys; /* each FIELD=COLUMN, or FIELD for a column of that name */
    MarkFormat format;
} AttemptOptions;

/* Prints the marks, and sets `*status` to STATUS_UNMET unless all are best. */
bool verify_attempts(const Invocation *invocation, const AttemptOptions *options, Status *status,
                     Error *error);

#endif
