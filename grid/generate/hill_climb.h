/* Building toward a recipe: sketch, edit, solve again, and keep what is no worse. */
#ifndef GRID_GENERATE_HILL_CLIMB_H
#define GRID_GENERATE_HILL_CLIMB_H

#include "grid/generate/generator.h"

/* How far a puzzle is from each demand, the most important first; 0 if it meets it. */
typedef enum {
    PENALTY_DIFFICULTY,
    PENALTY_STYLE,
    PENALTY_TRAP,
    PENALTY_UNIQUENESS,
    PENALTY_RATING,
    PENALTY_KINDS
} Penalty;

typedef struct {
    uint64_t penalties[PENALTY_KINDS];
    uint64_t difficulty;
    int rating; /* 0 unless one is asked for, and all other demands are met */
} Score;

/* The penalty for the difficulty of a puzzle with no solution. */
#define PENALTY_ALL UINT64_MAX

typedef struct {
    bool made;
    Score best; /* of the puzzle made, or failing that, of the one that came nearest */
    uint64_t solves;
} Outcome;

/* Spends about `effort` solves at most. More effort never changes a puzzle that less would make.
 * `grid` has the recipe's size, and holds the puzzle if one is made. False if memory ran out. */
bool hill_climb(const Recipe *recipe, uint64_t effort, Arena *arena, Grid *grid, Outcome *outcome);

#endif
