/* Runs a program once, within limits, and gathers what it prints. */
#ifndef GRID_JUDGE_SUBPROCESS_H
#define GRID_JUDGE_SUBPROCESS_H

#include "grid/base/buffer.h"
#include "grid/base/error.h"

typedef struct {
    char *const *words;
    const char *folder; /* to run in, or NULL */
    const char *input;  /* the file for standard input */
    uint64_t milliseconds;
    size_t max_output;
} SubprocessSpec;

typedef enum { RUN_ENDED, RUN_TIMED_OUT, RUN_FLOODED, RUN_FAILED } Ending;

typedef struct {
    Ending ending;
    int status;    /* as from waitpid, if RUN_ENDED */
    Error failure; /* if RUN_FAILED: the command could not be started, or not followed to its end */
    Buffer output; /* its start */
    Buffer errors; /* its end */
} ProcessResult;

/* False only if we lack the resources to try. Free the run either way. */
bool subprocess_run(const SubprocessSpec *launch, ProcessResult *run, Error *error);
void subprocess_free(ProcessResult *run);

#endif
