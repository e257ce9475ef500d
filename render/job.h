/* One file's worth of drawing. */
#ifndef RENDER_JOB_H
#define RENDER_JOB_H

#include "render/backend/typeset.h"
#include "render/prepared_puzzle.h"

typedef struct {
    const Settings *settings;
    const PreparedPuzzle *puzzles;
    size_t count; /* at least 1 */
    Typesetter *type;
    Arena *arena;
} RenderJob;

#endif
