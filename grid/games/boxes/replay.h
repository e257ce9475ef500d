/* Replays a path through a Pushing Boxes maze, and says which rule it breaks.
 * This code also begins a package's output validator, so it uses standard C alone. */
#ifndef GRID_GAMES_BOXES_REPLAY_H
#define GRID_GAMES_BOXES_REPLAY_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    int row, col;
} ReplaySquare;

typedef struct {
    int rows, cols;
    const char *squares; /* borrowed, and never changed */
    ReplaySquare walker, box, target;
    size_t pushes, walks; /* the legal moves so far */
    char fault[160];      /* why the last call was false */
} Replay;

/* `squares` is row after row with nothing between, and has one walker, one box and one target. */
Replay boxes_replay_start(int rows, int cols, const char *squares);

/* Whether this is one of nswe or NSWE. */
bool boxes_replay_is_move(char letter);

/* Makes one move. If it is illegal, or is no move, this is false and nothing moves. */
bool boxes_replay_move(Replay *replay, char letter);

/* Whether the path may end here, with the box on the target. */
bool boxes_replay_finish(Replay *replay);

/* Makes every move of `path`, skipping white space, and finishes. */
bool boxes_replay_path(Replay *replay, const char *path);

#endif
