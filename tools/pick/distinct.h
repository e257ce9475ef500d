/* Remembers puzzles, up to rotation and reflection. */
#ifndef TOOLS_PICK_DISTINCT_H
#define TOOLS_PICK_DISTINCT_H

#include "grid/model/puzzle.h"

typedef struct CanonicalGrid CanonicalGrid;

/* `Distinct seen = {0}` is empty. */
typedef struct {
    CanonicalGrid **slots; /* a hash table, at most half full */
    size_t count, capacity;
} Distinct;

/* Sets `*fresh` unless an earlier puzzle had the same game, rules and squares. */
bool distinct_add(Distinct *seen, const Puzzle *puzzle, bool *fresh, Error *error);
void distinct_free(Distinct *seen);

#endif
