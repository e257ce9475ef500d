/* A path of any game as the states that it passes through, as far as it keeps to the rules. */
#ifndef GRID_DRAW_PLAYBACK_H
#define GRID_DRAW_PLAYBACK_H

#include "grid/model/moves.h"

typedef struct {
    State state;
    uint32_t costs[MAX_COSTS]; /* from the start */
} PathStep;

typedef struct {
    const Puzzle *puzzle;
    const char *path; /* as a note spells it */
    PathStep *steps;  /* the start, and then one for each legal move */
    size_t count;     /* 0 if the path does not begin at a start */
    bool broken;      /* the path goes on, against the rules */
    Square refused;   /* where it then aims, if that is one of the moves from its last state */
} Playback;

/* `path` may be NULL, which is an empty one. The puzzle is borrowed. */
bool playback_create(const Puzzle *puzzle, const char *path, Arena *arena, Playback *playback,
                     Error *error);

#endif
