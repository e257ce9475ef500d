/* Replays anyone's path, and says how far it keeps to the rules. */
#ifndef GRID_GAMES_RACE_REPLAY_H
#define GRID_GAMES_RACE_REPLAY_H

#include "grid/games/race/path_text.h"

typedef enum {
    REPLAY_FINISHES,
    REPLAY_STOPS_SHORT, /* every move is legal, but none reaches F; or there are no squares */
    REPLAY_FALSE_START, /* the first square is no S */

    /* The move from squares[legal_moves] to the next square is the first illegal one: */
    REPLAY_SWERVES, /* a component of the velocity changes by more than 1 */
    REPLAY_TOO_FAST,
    REPLAY_CRASHES,
    REPLAY_SQUEEZES,
    REPLAY_OVERRUNS, /* the race was already over */
} ReplayOutcome;

typedef struct {
    ReplayOutcome outcome;
    size_t legal_moves;

    /* The F that was reached (also when the path overruns it), the square crashed into, or the
     * one beyond the corner of a squeeze. Under `car` it need not be a square of the path. */
    Square square;
} RaceReplay;

RaceReplay race_replay(const Puzzle *puzzle, RacePath path);

typedef struct {
    int numerator, denominator;
} Fraction;

/* How far along the line from centre to centre it enters `square`, which it must pass through. */
Fraction race_entry(Square from, Square to, Square square);

/* Game.check. */
bool race_check(const Puzzle *puzzle, const char *text, Arena *arena, Verdict *verdict,
                Error *error);

/* Game.respell. Leniently, a path may end on the F that its last move enters. */
bool race_respell(const Puzzle *puzzle, const char *text, PathStrictness strictness, Arena *arena,
                  const char **path, Error *error);

#endif
