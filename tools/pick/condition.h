/* One KEY=RANGE or KEY=TEXT from the command line. */
#ifndef TOOLS_PICK_CONDITION_H
#define TOOLS_PICK_CONDITION_H

#include "grid/base/number.h"
#include "grid/model/puzzle.h"

typedef struct {
    const char *key, *text;
    bool has_range;
    Range range;
    bool key_was_seen;
} Condition;

/* Whether the word is a condition, and not a file's name. */
bool condition_is_meant(const char *word);

/* Cuts the word in two, and borrows both halves. */
bool condition_parse(char *word, Condition *condition, Error *error);

/* Also records whether the puzzle has the key at all. */
bool condition_holds(Condition *condition, const Puzzle *puzzle);

#endif
