#include "grid/games/boxes/engine/floor.h"

#include <string.h>

enum { OUTSIDE = 0 }; /* the face of the border */

/* While faces are being joined, each corner points to an earlier one in its face, or to itself. */
static Spot find_face(Spot *faces, Spot corner)
{
    while (faces[faces[corner]] != faces[corner])
        corner = faces[corner] = faces[faces[corner]];
    return faces[corner];
}

static void join_corners(Spot *faces, Spot wall, Spot stride)
{
    const Spot a = find_face(faces, wall), b = find_face(faces, wall + 1);
    const Spot c = find_face(faces, wall + stride), d = find_face(faces, wall + stride + 1);
    const Spot top = MIN(a, b), bottom = MIN(c, d);
    faces[a] = faces[b] = faces[c] = faces[d] = MIN(top, bottom);
}

/* Makes each corner a face of its own, except for those that touch the border. */
static void separate_corners(Spot *faces, const Grid *grid)
{
    const Spot stride = grid->cols + 2;
    memset(faces, OUTSIDE, (size_t)(grid->rows + 2) * (size_t)stride * sizeof *faces);
    for (Spot row = 2; row <= grid->rows; row++)
        for (Spot corner = row * stride + 2; corner <= row * stride + grid->cols; corner++)
            faces[corner] = corner;
}

static void place_piece(Floor *floor, Spot spot, char symbol)
{
    if (symbol == BOXES_WALKER || symbol == BOXES_WALKER_ON_TARGET)
        floor->walker = spot;
    if (symbol == BOXES_BOX || symbol == BOXES_BOX_ON_TARGET)
        floor->box = spot;
    if (symbol != BOXES_WALKER && symbol != BOXES_BOX)
        floor->target = spot;
}

static void read_row(Floor *floor, const Grid *grid, int row)
{
    const char *symbols = grid_row(grid, row);
    const Spot stride = floor->steps[SOUTH], first = (row + 1) * stride + 1;
    memset(floor->walls + first, false, (size_t)grid->cols);
    for (int col = 0; col < grid->cols; col++) {
        if (symbols[col] == BOXES_FLOOR)
            continue;
        if (symbols[col] == BOXES_WALL) {
            floor->walls[first + col] = true;
            join_corners(floor->faces, first + col, stride);
        } else {
            place_piece(floor, first + col, symbols[col]);
        }
    }
}

bool boxes_floor_create(Floor *floor, const Grid *grid, Arena *arena)
{
    const Spot stride = grid->cols + 2;
    const size_t size = (size_t)(grid->rows + 2) * (size_t)stride;
    *floor = (Floor){.size = size, .steps = {-stride, stride, -1, 1}};
    floor->walls = arena_alloc(arena, size, sizeof *floor->walls);
    Spot *faces = floor->faces = arena_alloc(arena, size, sizeof *faces);
    if (!floor->walls || !faces)
        return false;
    memset(floor->walls, true, size);
    separate_corners(faces, grid);
    for (int row = 0; row < grid->rows; row++)
        read_row(floor, grid, row);
    for (size_t corner = 0; corner < size; corner++)
        faces[corner] = faces[faces[corner]];
    return true;
}
