/* Work that must be undone if the program is interrupted or fails: temporary files, children. */
#ifndef GRID_CLI_CLEANUP_H
#define GRID_CLI_CLEANUP_H

#include "grid/base/error.h"

/* `run` is called on an ordinary thread, not in a signal handler, with the lock held. */
typedef struct Cleanup {
    void (*run)(void *context);
    void *context;
    struct Cleanup *next;
} Cleanup;

/* Starts watching for SIGINT, SIGTERM, SIGHUP and SIGQUIT. It blocks them in every thread, and the
 * front end ignores SIGPIPE and SIGXFSZ, so a child process must put all six back. */
bool cleanup_start(Error *error);

/* Hold the lock from making a thing until its cleanup is added, and likewise when removing it:
 * then no interruption can come between the two. */
void cleanup_lock(void);
void cleanup_unlock(void);
void cleanup_add(Cleanup *cleanup);
void cleanup_remove(Cleanup *cleanup);

/* Runs every cleanup, newest first, and keeps the lock: the process is about to end. */
void cleanup_run_all(void);

/* Runs them, and dies of this signal. */
_Noreturn void cleanup_and_raise(int signal_number);

#endif
