/* Puzzles that are held back to be put in another order. */
#ifndef TOOLS_PICK_SORT_BUFFER_H
#define TOOLS_PICK_SORT_BUFFER_H

#include "grid/model/puzzle.h"

/* `Shelf shelf = {0}` is empty. */
typedef struct {
    struct Shelved *items;
    size_t count, room;
} Shelf;

/* Takes the puzzle over. `value` is copied; it is NULL if the puzzle has none to be sorted by. */
bool shelf_add(Shelf *shelf, Puzzle *puzzle, const char *value, Error *error);

/* Either way round, equal values keep their order, and puzzles with no value come last. */
void shelf_sort(Shelf *shelf, bool descending);
void shelf_reverse(Shelf *shelf);

const Puzzle *shelf_at(const Shelf *shelf, size_t index);
void shelf_free(Shelf *shelf);

#endif
