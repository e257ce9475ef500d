/* A plain search with a switch for each of the suite's wrong solvers, which can also be rewound. */
#ifndef GRID_GAMES_RACE_SUITE_SEARCH_H
#define GRID_GAMES_RACE_SUITE_SEARCH_H

#include "grid/games/race/rules.h"
#include "grid/generate/suite_draft.h"

enum { RACE_CHANGES = 9 };

/* Where there are several of a kind, such as one for each GridSide, the name is that of the first.
 */
typedef enum {
    RACE_NO_FAULT,

    /* Moves that it misses. */
    RACE_NEVER_CHANGES,
    RACE_NEVER_STANDS = RACE_NEVER_CHANGES + RACE_CHANGES,
    RACE_NEVER_LANDS_ON_START,
    RACE_MUST_BE_ABLE_TO_STOP,
    RACE_NEVER_OVER_FINISH,

    /* Moves that it makes up. */
    RACE_FINISHES_IN_FLIGHT,
    RACE_SURVIVES_CRASH,
    RACE_BRAKES_AT_ONCE,
    RACE_WRAPS,
    RACE_WRAPS_BY_ROWS = RACE_WRAPS + SIDES, /* west, then east */
    RACE_STOPS_AT_EDGE = RACE_WRAPS_BY_ROWS + 2,
    RACE_SLIDES_AT_EDGE = RACE_STOPS_AT_EDGE + SIDES,

    /* What it keeps of the velocity in the key of a visited state. */
    RACE_KEY_IS_ROW = RACE_SLIDES_AT_EDGE + SIDES,
    RACE_KEY_IS_COL,
    RACE_KEY_IS_SUM,
    RACE_KEY_IS_SIGNS,
    RACE_KEY_LOSES_ROW_SIGN,
    RACE_KEY_LOSES_COL_SIGN,

    /* A car's line. Of the five, four are for the diagonals and one for other slopes. */
    RACE_SQUEEZES,
    RACE_NEVER_GRAZES = RACE_SQUEEZES + 5,
    RACE_THINS_LINE = RACE_NEVER_GRAZES + 5, /* flat or steep, rounded either way */
    RACE_FINISH_NEEDS_GRID = RACE_THINS_LINE + 4,
    RACE_FINISH_NEEDS_LANDING,
    RACE_FINISH_NEEDS_ROAD,
    RACE_FINISHES_BY_GRAZING,
} RaceFault;

/* The first move that lands or crashes on a square, or whose line enters it. */
typedef struct {
    Square square;
    Velocity velocity;
    int step;
} RaceHit;

typedef struct RaceNode RaceNode;

/* All but the hits and the answer is private. */
typedef struct {
    RaceHit *hits; /* in order of their steps */
    size_t hit_count;
    bool *is_hit; /* for each square */
    Answer answer;

    Draft *draft;
    int fault, step;
    RaceNode *nodes;
    size_t node_count, capacity, head;
    uint32_t *newest; /* for each square, its last node, from 1 */
} RaceSearch;

/* Searches the draft's grid, which needs no F. False if memory ran out. */
bool race_search_open(RaceSearch *search, Draft *draft, int fault);

/* Searches again from this step on, after a change to squares that no earlier step hit. */
void race_search_redo(RaceSearch *search, int step);

/* Whether a racer who has landed so could brake to a halt on the grid, were it all road. */
bool race_can_stop(const Grid *grid, Square square, Velocity velocity);

/* For Faults.play. A wrong key hides only states of later steps, so a track that exposes it does so
 * in any order of moves. */
Answer race_play_fault(Draft *draft, int fault);

#endif
