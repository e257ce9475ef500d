/* Runs a program once, within limits, and gathers what it prints. */
#ifndef TOOLS_GRADE_SUBPROCESS_H
#define TOOLS_GRADE_SUBPROCESS_H

#include "grid/base/buffer.h"
#include "grid/base/error.h"

typedef struct {
    char *const *words;
    const char *folder; /* to run in, or NULL */
    const char *input;  /* the file for standard input */
    uint64_t milliseconds;
    size_t most_output;
} Launch;

typedef enum { RUN_ENDED, RUN_TIMED_OUT, RUN_FLOODED } Ending;

typedef struct {
    Ending ending;
    int status;    /* as from waitpid, if RUN_ENDED */
    Buffer output; /* its start */
    Buffer errors; /* its end */
} Run;

/* False if the program could not be started. Free the run either way. */
bool run_program(const Launch *launch, Run *run, Error *error);
void run_free(Run *run);

#endif
