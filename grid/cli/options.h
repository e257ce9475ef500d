/* Command-line flags, from tables that also give the help and the shell's completion. */
#ifndef GRID_CLI_OPTIONS_H
#define GRID_CLI_OPTIONS_H

#include "grid/base/error.h"
#include "grid/base/number.h"
#include "grid/model/grid.h"

enum { MAX_REPEATS = 64 };

/* The values of a flag that may be given several times, in order. */
typedef struct {
    const char *items[MAX_REPEATS];
    size_t count;
} TextList;

/* A table of these ends with one that has no name. */
typedef struct {
    const char *name; /* without its dashes */
    char letter;
    const char *value_name; /* for the help; FILE, SET and DIR complete as file names */
    const char *help;       /* one phrase, wrapped as needed; NULL hides the flag */

    /* Where the value goes. Exactly one is set, and it decides what is accepted. */
    bool *on; /* takes no value */
    const char **text;
    TextList *texts;
    uint64_t *number; /* from `min` to `max` */
    uint64_t *bytes;
    Range *range;
    GridSize *size;
    size_t *choice; /* the index of one of `words` */

    uint64_t min, max;

    /* The values of a `choice`, or suggestions for a `text`; NULL past the last. */
    const char *(*words)(size_t index);
    const char *const *suggestions; /* the same, as an array */

    bool *given; /* optional: set if the flag was used */
} Option;

/* The words that are not flags, in order, followed by NULL. */
typedef struct {
    char **words;
    size_t count;
    size_t before_dashes; /* how many came before `--`; all of them, if there was none */
} Operands;

/* Takes `--name value`, `--name=value`, `-n value`, `-nvalue` and `-ab`, anywhere before `--`.
 * The operands are gathered at the front of `words`, which ends with NULL. */
bool options_parse(const Option *options, char **words, Operands *operands, Error *error);

/* The option that a word such as `--seed` or `-s` names, or NULL. */
const Option *options_find(const Option *options, const char *word);

#endif
