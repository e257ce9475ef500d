/* The values that puzzles are picked and sorted by. */
#ifndef TOOLS_PICK_FIELD_H
#define TOOLS_PICK_FIELD_H

#include "grid/model/parameter.h"
#include "grid/model/puzzle.h"

typedef struct {
    char text[PARAMETER_TEXT_SIZE];
} FieldText;

/* The note with this key; failing that, the puzzle's game, rows or cols, or a rule that is at its
 * default. NULL if there is none. The text may be in `space`. */
const char *field_value(const Puzzle *puzzle, const char *key, FieldText *space);

/* Whether the key is one of a game's costs, such as steps. */
bool field_is_cost(const char *key);

/* Whether the key's values are whole numbers, or "impossible" for a cost. */
bool field_is_numeric(const char *key);

/* Reads a whole number, or the mark of a count that is too large to be exact. */
bool field_as_count(const char *text, uint64_t *count);

/* Numbers come first, in their order; then other text, by its bytes. */
int field_compare(const char *a, const char *b);

#endif
