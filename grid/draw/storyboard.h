/* Cuts a path into a few panels, so that it does not cross itself in any of them. */
#ifndef GRID_DRAW_STORYBOARD_H
#define GRID_DRAW_STORYBOARD_H

#include "grid/base/number.h"
#include "grid/model/puzzle.h"

enum { MAX_PANELS = 8 };

typedef struct {
    size_t first_move, end_move; /* counted from 0; the last panel ends at SIZE_MAX */
    Range numbers;               /* of the steps or pushes that it makes */
} Panel;

typedef struct {
    Panel panels[MAX_PANELS];
    size_t count;
} Storyboard;

/* A game tells this where a path goes, in runs of moves that must stay in one panel. */
typedef struct Cutter Cutter;

/* A run starts with this move, on this square. */
void cutter_start_run(Cutter *cutter, size_t move, Square from);
void cutter_enter(Cutter *cutter, Square square);

/* The path's numbers have come this far. */
void cutter_number(Cutter *cutter, size_t number);

/* Whether an earlier run in this panel has been on the square. */
bool cutter_is_used(const Cutter *cutter, Square square);

/* A path that never crosses itself has one panel. */
bool storyboard_cut(const Puzzle *puzzle, const char *path, Arena *arena, Storyboard *storyboard,
                    Error *error);

#endif
