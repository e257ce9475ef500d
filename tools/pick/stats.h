/* Counts of puzzles, and a histogram of their answers, for each game. */
#ifndef TOOLS_PICK_STATS_H
#define TOOLS_PICK_STATS_H

#include "grid/model/puzzle.h"

typedef struct {
    uint64_t cost;
    size_t count;
} Frequency;

typedef struct {
    size_t solvable, impossible, unsolved;
    Frequency *costs; /* the first costs that occur, in rising order */
    size_t cost_count, cost_capacity;
} GameStats;

/* `Stats stats = {0}` is empty. */
typedef struct {
    GameStats games[MAX_GAMES];
} Stats;

bool stats_add(Stats *stats, const Puzzle *puzzle, Error *error);
void stats_describe(const Stats *stats, Buffer *out);
void stats_free(Stats *stats);

#endif
