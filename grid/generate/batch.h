/* An order for many puzzles: which trap, rating and difficulty each is assigned. */
#ifndef GRID_GENERATE_BATCH_H
#define GRID_GENERATE_BATCH_H

#include <pthread.h>

#include "grid/generate/generator.h"
#include "grid/model/rater.h"

enum { BATCH_MAX_KINDS = 16 };

/* What was asked for. */
typedef struct {
    Recipe recipe;  /* with no number, name or rating */
    Range ratings;  /* within 1 to MAX_RATING; or 0 to 0 if any will do */
    bool all_traps; /* in place of the recipe's trap */
} Order;

/* Which puzzle of an order: the one for a tidy name, or if that is NULL, a number from 1. */
typedef struct {
    uint64_t number;
    const char *name;
} Slot;

/* A rating that is in reach (or 0), and the part of the order's difficulty that goes with it. */
typedef struct {
    int rating;
    Range reach;
} Level;

typedef enum {
    KIND_UNTRIED,
    KIND_IN_REACH,
    KIND_OUT_OF_REACH,
    KIND_HOPELESS, /* and would be without its trap, so no other trap is worth a search */
} KindStatus;

/* The puzzles of an order that share a trap, or have none. */
typedef struct {
    const Mistake *trap;
    Level levels[MAX_RATING];
    size_t level_count;
    Slot first; /* of those to be made; the trap is out of reach if this one is */

    pthread_mutex_t lock; /* for what follows */
    KindStatus status;
    Error refusal; /* if it is not in reach */
} Kind;

typedef struct {
    Order order;
    Kind kinds[BATCH_MAX_KINDS];
    size_t kind_count;
} Batch;

/* Checks the order. The caller closes the batch either way. */
bool batch_open(Batch *batch, const Order *order, Error *error);
void batch_close(Batch *batch);

/* Finds how much of each closed range is in reach, by trials that depend on the flags alone. */
bool batch_find_ranges(Batch *batch, Arena *arena, Error *error);

/* Call this with the slots to be made, in order, until it returns false or they run out. */
bool batch_announce(Batch *batch, Slot slot);

/* If a puzzle's trap is out of reach, it takes the next that is not. */
typedef struct {
    const Kind *kind; /* that it was assigned and could not be; or NULL */
    Error reason;
} Substitution;

/* The puzzle's id is that of a plain recipe, with the trap, the rating and the difficulty that it
 * has. Several threads may call this at once. */
bool batch_make(Batch *batch, Slot slot, Arena *arena, Puzzle *puzzle, Substitution *substitution,
                Error *error);

#endif
