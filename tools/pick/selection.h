/* pick's stages, in their order: position, conditions, exclusion, distinctness, sorting, count,
 * output. */
#ifndef TOOLS_PICK_SELECTION_H
#define TOOLS_PICK_SELECTION_H

#include "grid/cli/program.h"
#include "tools/pick/condition.h"

typedef struct {
    char **files;
    size_t file_count;
    Range at;
    Condition *conditions;
    size_t condition_count;
    TextList excluded; /* files */
    bool distinct;
    const char *sort; /* the key, or NULL */
    bool reverse;
    uint64_t count;
    bool stats;
} Selection;

/* Sets `*status` to STATUS_UNMET if a key or a position was asked for that the input lacks. */
bool selection_run(const Selection *selection, const Invocation *invocation, Status *status,
                   Error *error);

#endif
