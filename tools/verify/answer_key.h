/* A whole set with its right answers, in which a puzzle is found by its number, id or name. */
#ifndef TOOLS_VERIFY_ANSWER_KEY_H
#define TOOLS_VERIFY_ANSWER_KEY_H

#include "grid/cli/program.h"
#include "grid/model/puzzle.h"

/* In the order in which they are tried. */
typedef enum { KEY_PUZZLE, KEY_ID, KEY_NAME, KEY_KINDS } KeyKind;

typedef struct {
    Puzzle puzzle;
    Answer best;
    bool tried; /* for the caller */
} KeyEntry;

typedef struct {
    struct NoteEntry *entries; /* sorted */
    size_t count;
} NoteIndex;

/* `AnswerKey key = {0}` is empty. */
typedef struct {
    KeyEntry *entries;
    size_t count, capacity;
    NoteIndex ids, names;
} AnswerKey;

/* Reads and solves the puzzles of the command line. The caller frees the key either way. */
bool answer_key_read(const Invocation *invocation, AnswerKey *key, Status *status, Error *error);
void answer_key_free(AnswerKey *key);

/* NULL if no puzzle fits the text, or if several do, which sets `*ambiguous`. The case and spacing
 * of a note matter only where they tell two puzzles apart. */
KeyEntry *answer_key_find(const AnswerKey *key, KeyKind kind, const char *text, bool *ambiguous);

#endif
