/* Small questions about a grid of walls, and random squares in it. */
#ifndef GRID_GAMES_BOXES_STYLES_WALLS_H
#define GRID_GAMES_BOXES_STYLES_WALLS_H

#include "grid/base/random.h"
#include "grid/games/boxes/boxes.h"

/* `side ^ 1` is the opposite side, and `side ^ 2` one at right angles. */
enum { SIDE_NORTH, SIDE_SOUTH, SIDE_WEST, SIDE_EAST, SIDES };

/* What the look of a maze is judged by. */
typedef struct {
    uint32_t floor;   /* squares */
    uint32_t corners; /* in the outlines of the walls */
    uint32_t pinches; /* places where two walls meet at a corner and nowhere else */
} Texture;

Texture boxes_texture_of(const Grid *grid);

static inline Square beside(Square square, int side)
{
    static const Square STEPS[SIDES] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    return (Square){square.row + STEPS[side].row, square.col + STEPS[side].col};
}

static inline bool is_wall(const Grid *grid, Square square)
{
    return !grid_contains(grid, square) || grid_at(grid, square) == BOXES_WALL;
}

static inline void toggle_wall(Grid *grid, Square square)
{
    grid_set(grid, square, is_wall(grid, square) ? BOXES_FLOOR : BOXES_WALL);
}

/* How many of the eight squares around this one are walls. */
int boxes_walls_around(const Grid *grid, Square square);

static inline bool one_in(Random *random, uint32_t odds)
{
    return random_below(random, odds) == 0;
}

/* A square of the grid at most `reach` rows and columns away, perhaps this very one. */
Square boxes_square_near(const Grid *grid, Square square, int reach, Random *random);
Square boxes_square_anywhere(const Grid *grid, Random *random);

/* A few squares, each touching the one before. */
typedef struct {
    Square squares[3];
    int count;
} Cluster;

Cluster boxes_cluster_from(const Grid *grid, Square first, Random *random);

#endif
