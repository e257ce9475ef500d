/* A puzzle made ready to draw: its notes checked, and all that may be shown of it gathered.
 * Whatever is drawn comes from here, so this alone decides what --no-solution hides. */
#ifndef RENDER_PREPARED_PUZZLE_H
#define RENDER_PREPARED_PUZZLE_H

#include "grid/draw/artist.h"
#include "render/backend/typeset.h"
#include "render/settings.h"

/* Texts that are not to be shown are NULL or empty. */
typedef struct {
    Puzzle puzzle;
    char heading[48];       /* "Track 17" */
    const char *name;       /* whose it is */
    const char *title;      /* what it is called */
    char rules[96];         /* unless they are the default ones */
    char answer[96];        /* "15 steps" */
    char remark[192];       /* on the user's attempt */
    bool faulty;            /* the attempt is no solution */
    const char *best_path;  /* from the notes */
    const char *drawn_path; /* that, or the attempt */
    const char *solutions, *id, *trap;
    Heat heat;
} PreparedPuzzle;

/* The puzzle is borrowed. After a failure there is nothing to free. */
bool prepared_create(PreparedPuzzle *prepared, const Puzzle *puzzle, const Settings *settings,
                     Arena *arena, Error *error);
void prepared_free(PreparedPuzzle *prepared);

static inline Scene prepared_scene(const PreparedPuzzle *prepared)
{
    return (Scene){&prepared->puzzle, prepared->drawn_path, prepared->heat};
}

static inline const Artist *prepared_artist(const PreparedPuzzle *prepared)
{
    return prepared->puzzle.game->artist;
}

/* One file's worth of drawing. */
typedef struct {
    const Settings *settings;
    const PreparedPuzzle *puzzles;
    size_t count; /* at least 1 */
    Typesetter *type;
    Arena *arena;
} RenderJob;

#endif
