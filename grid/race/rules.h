/* One move of Racetrack: where its line goes, and whether the rules allow it. */
#ifndef GRID_RACE_RULES_H
#define GRID_RACE_RULES_H

#include "grid/race/race.h"

typedef struct {
    int row, col;
} Velocity;

static inline Square race_moved(Square from, Velocity velocity)
{
    return (Square){from.row + velocity.row, from.col + velocity.col};
}

static inline Velocity race_velocity(Square from, Square to)
{
    return (Velocity){to.row - from.row, to.col - from.col};
}

/* Outside the grid is off-road. */
static inline char race_symbol(const Grid *grid, Square square)
{
    if (grid_contains(grid, square))
        return grid_at(grid, square);
    return RACE_OFF_ROAD;
}

/* The greatest speed along an axis of `length` squares with which a racer can land on the grid. */
int race_top_speed(int length);

/* Follows the straight line between two squares' centres, exactly, one square at a time. */
typedef struct {
    Square at;         /* the square that it has just entered */
    bool by_corner;    /* it came in through a corner ... */
    Square touched[2]; /* ... between these two squares */

    Square end;
    Velocity velocity;
    int lead; /* negative if the next border ahead is a row's, positive if a column's */
} RaceLine;

RaceLine race_line(Square from, Velocity velocity);

/* False once the line has reached its end. */
bool race_line_advance(RaceLine *line);

typedef enum {
    MOVE_LANDS,
    MOVE_FINISHES,
    MOVE_TOO_FAST, /* for the cap */
    MOVE_CRASHES,  /* on an off-road square, or outside the grid */
    MOVE_SQUEEZES, /* through a corner between two off-road squares */
} MoveOutcome;

typedef struct {
    MoveOutcome outcome;
    Square square; /* where that happens; for a squeeze, the square beyond the corner */
} RaceMove;

/* What comes of one move from a square on the grid. */
RaceMove race_move(const Grid *grid, Rules rules, Square from, Velocity velocity);

#endif
