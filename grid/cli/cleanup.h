/* Runs the cleanups when a signal ends the program. */
#ifndef GRID_CLI_CLEANUP_H
#define GRID_CLI_CLEANUP_H

#include "grid/base/cleanup_list.h"
#include "grid/base/error.h"

/* Starts watching for SIGINT, SIGTERM, SIGHUP and SIGQUIT. It blocks them in every thread, and the
 * front end ignores SIGPIPE and SIGXFSZ, so a child process must put all six back. */
bool cleanup_start(Error *error);

/* Runs the cleanups, and dies of this signal. */
_Noreturn void cleanup_and_raise(int signal_number);

#endif
