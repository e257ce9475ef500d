/* What the user should hear about input that was read nevertheless. */
#ifndef GRID_IO_WARNINGS_H
#define GRID_IO_WARNINGS_H

#include "grid/base/error.h"

/* `Warnings warnings = {0}` is empty. */
typedef struct {
    Error *items;
    size_t count, capacity;
} Warnings;

bool warnings_add(Warnings *warnings, const Error *warning, Error *error);
void warnings_free(Warnings *warnings);

#endif
