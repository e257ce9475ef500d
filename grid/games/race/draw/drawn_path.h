/* A racer's path as pictures show it: the steps that keep to the rules, and the first that does
 * not. */
#ifndef GRID_GAMES_RACE_DRAW_DRAWN_PATH_H
#define GRID_GAMES_RACE_DRAW_DRAWN_PATH_H

#include "grid/draw/shapes.h"
#include "grid/draw/storyboard.h"
#include "grid/games/race/replay.h"

typedef struct {
    const Puzzle *puzzle;
    RacePath path;
    RaceReplay replay;
    size_t first;  /* the steps before this one are not drawn */
    size_t steps;  /* legal ones */
    bool finished; /* the last of them reaches an F */
    bool broken;   /* path.squares[steps] breaks a rule */
} DrawnPath;

/* One move, which may finish or crash before it gets to the square that it aims at. */
typedef struct {
    Arc arc;
    Point aim;
    bool cut_short, jumps;
} Stride;

/* A NULL path is an empty one. */
bool race_drawn_path(const Puzzle *puzzle, const char *path, Arena *arena, DrawnPath *drawn,
                     Error *error);

/* Keeps only the panel's moves; all of them, if it is NULL. */
void race_drawn_path_crop(DrawnPath *drawn, const Panel *panel);

/* The square that bears a legal step's number, counting from 0. */
Square race_drawn_path_stop(const DrawnPath *drawn, size_t step);

/* A stride to each step, the broken one included, all inside `field`. NULL if the arena ran out. */
Stride *race_drawn_path_strides(const DrawnPath *drawn, Rect field, Arena *arena);

#endif
