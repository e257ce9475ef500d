/* The front end's own part of talking to the user. Programs use program.h. */
#ifndef GRID_CLI_CONSOLE_H
#define GRID_CLI_CONSOLE_H

#include "grid/base/error.h"

/* `path` is how the program was called; `name` is its own, with no prefix. */
void console_start(const char *path, const char *name);
const char *console_name(void);

bool console_flush(Error *error);

/* A line on the terminal, if standard error is one, that the next output wipes. */
void console_progress(size_t done);
void console_wipe_progress(void);

#endif
