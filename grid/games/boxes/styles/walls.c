#include "grid/games/boxes/styles/walls.h"

/* Looks at the four squares around each point of the grid. */
Texture boxes_texture_of(const Grid *grid)
{
    enum { NORTH_WEST = 1, SOUTH_WEST = 2, NORTH_EAST = 4, SOUTH_EAST = 8, ALL = 15 };
    static const bool IS_ODD[ALL + 1] = {0, 1, 1, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 1, 1, 0};
    Texture texture = {0};
    for (int row = 0; row <= grid->rows; row++)
        for (int col = 0, walls = ALL; col <= grid->cols; col++) {
            walls = walls >> 2 | is_wall(grid, (Square){row - 1, col}) * NORTH_EAST |
                    is_wall(grid, (Square){row, col}) * SOUTH_EAST;
            texture.floor += !(walls & SOUTH_EAST);
            texture.corners += IS_ODD[walls];
            texture.pinches +=
                walls == (NORTH_WEST | SOUTH_EAST) || walls == (NORTH_EAST | SOUTH_WEST);
        }
    return texture;
}

int boxes_walls_around(const Grid *grid, Square square)
{
    int count = -is_wall(grid, square);
    for (int row = square.row - 1; row <= square.row + 1; row++)
        for (int col = square.col - 1; col <= square.col + 1; col++)
            count += is_wall(grid, (Square){row, col});
    return count;
}

Square boxes_square_near(const Grid *grid, Square square, int reach, Random *random)
{
    const int row =
        random_between(random, MAX(square.row - reach, 0), MIN(square.row + reach, grid->rows - 1));
    const int col =
        random_between(random, MAX(square.col - reach, 0), MIN(square.col + reach, grid->cols - 1));
    return (Square){row, col};
}

Square boxes_square_anywhere(const Grid *grid, Random *random)
{
    return boxes_square_near(grid, (Square){0, 0}, GRID_MAX_SIDE, random);
}

Cluster boxes_cluster_from(const Grid *grid, Square first, Random *random)
{
    Cluster cluster = {{first}, 1};
    for (int more = random_between(random, 0, LENGTH(cluster.squares) - 1); more > 0; more--) {
        const Square last = cluster.squares[cluster.count - 1];
        const Square next = boxes_square_near(grid, last, 1, random);
        if (!square_equal(next, last))
            cluster.squares[cluster.count++] = next;
    }
    return cluster;
}
