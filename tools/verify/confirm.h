/* Confirms the notes of a solved set. */
#ifndef TOOLS_VERIFY_CONFIRM_H
#define TOOLS_VERIFY_CONFIRM_H

#include "grid/cli/program.h"

/* A solved set's own notes, against a plain search of at most `max_states` states. Prints its
 * report, and sets `*status` to STATUS_UNMET if a check failed. */
bool verify_set(const Invocation *invocation, uint64_t max_states, Status *status, Error *error);

#endif
