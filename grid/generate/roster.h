/* A list of names, one to a line, as editors and spreadsheets save it. */
#ifndef GRID_GENERATE_ROSTER_H
#define GRID_GENERATE_ROSTER_H

#include "grid/io/lines.h"

enum { ROSTER_MAX_NAMES = 1000000 };

typedef struct {
    char *name; /* tidy */
    Location location;
} RosterEntry;

/* `Roster roster = {0}` is empty. */
typedef struct {
    RosterEntry *entries;
    size_t count, capacity;
} Roster;

/* Skips empty lines. A name given twice is an error. The caller frees the roster either way. */
bool roster_read(Lines *lines, Roster *roster, Error *error);
void roster_free(Roster *roster);

#endif
