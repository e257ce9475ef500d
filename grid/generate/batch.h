/* An order for many puzzles: which trap and which difficulty fall to each. */
#ifndef GRID_GENERATE_BATCH_H
#define GRID_GENERATE_BATCH_H

#include "grid/generate/generator.h"

enum { BATCH_MAX_KINDS = 16 };

/* The puzzles of an order that share a trap, or have none. */
typedef struct {
    const Mistake *trap;
    Range reach; /* the part of the order's difficulty that they are spread over */
} Kind;

typedef struct {
    Recipe recipe; /* as it was asked for, with no number or name */
    Kind kinds[BATCH_MAX_KINDS];
    size_t kind_count;
} Batch;

/* Checks the recipe. `all_traps` takes the place of its trap. */
bool batch_open(Batch *batch, const Recipe *recipe, bool all_traps, Error *error);

/* Finds how much of a closed range is in reach, by trials that depend on the flags alone. */
bool batch_find_ranges(Batch *batch, Arena *arena, Error *error);

/* The puzzle with this number, from 1, or if `name` is not NULL, the one for that tidy name. Its
 * id is that of a plain recipe, with the trap and the difficulty that fell to it. */
bool batch_make(const Batch *batch, uint64_t number, const char *name, Arena *arena, Puzzle *puzzle,
                Error *error);

#endif
