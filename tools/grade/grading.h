/* What grade was asked to do. */
#ifndef TOOLS_GRADE_GRADING_H
#define TOOLS_GRADE_GRADING_H

#include "grid/cli/program.h"

typedef enum { REPORT_TEXT, REPORT_CSV } ReportFormat;

typedef struct {
    char *set;              /* a file, or "-" */
    char *const *command;   /* ends with NULL */
    const char *input_name; /* or NULL */
    const char *time_limit; /* as it was typed, or NULL */
    uint64_t milliseconds;
    const char *label; /* or NULL */
    bool summary;
    ReportFormat format;
} GradeOptions;

/* Prints the report. Sets `*status` to STATUS_UNMET unless every answer is right. */
bool grading_run(const GradeOptions *options, const Invocation *invocation, Status *status,
                 Error *error);

#endif
