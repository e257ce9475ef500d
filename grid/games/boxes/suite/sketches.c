#include "grid/games/boxes/suite/sketches.h"

#include <string.h>

#include "grid/games/boxes/boxes.h"
#include "grid/generate/suite_draft.h"

static const char PIECES[] = {BOXES_WALKER, BOXES_BOX, BOXES_TARGET, '\0'};

bool boxes_sketch_noise(Draft *draft)
{
    draft_scatter(draft, draft->suite_case->walls);
    return draft_place(draft, PIECES);
}

/* The walker has the first square, and the target the last. */
static bool place_from_end_to_end(Draft *draft, size_t box)
{
    const Grid *grid = &draft->puzzle.grid;
    if (box == 0 || box >= grid_area(grid) - 1)
        return false;
    draft_scatter(draft, draft->suite_case->walls);
    grid->squares[0] = BOXES_WALKER;
    grid->squares[box] = BOXES_BOX;
    grid->squares[grid_area(grid) - 1] = BOXES_TARGET;
    return true;
}

bool boxes_sketch_line(Draft *draft)
{
    return place_from_end_to_end(draft, (size_t)draft_any_square(draft).col / 2 + 1);
}

bool boxes_sketch_corners(Draft *draft)
{
    return place_from_end_to_end(draft, grid_index(&draft->puzzle.grid, draft_any_square(draft)));
}

static bool place_box_and_target(Draft *draft, Square box, Square target)
{
    Grid *grid = &draft->puzzle.grid;
    if (!grid_contains(grid, target) || square_equal(box, target))
        return false;
    draft_scatter(draft, draft->suite_case->walls);
    grid_set(grid, box, BOXES_BOX);
    grid_set(grid, target, BOXES_TARGET);
    return draft_place(draft, (const char[]){BOXES_WALKER, '\0'});
}

bool boxes_sketch_beside(Draft *draft)
{
    const Square box = draft_any_square(draft);
    return place_box_and_target(draft, box, (Square){box.row, box.col + 1});
}

bool boxes_sketch_edge(Draft *draft)
{
    const Square box = {0, draft_any_square(draft).col};
    return place_box_and_target(draft, box, (Square){0, draft_any_square(draft).col});
}

bool boxes_sketch_shut_in(Draft *draft)
{
    Grid *grid = &draft->puzzle.grid;
    if (!boxes_sketch_noise(draft))
        return false;
    const char *piece = memchr(grid->squares, PIECES[draft->turn % 3], grid_area(grid));
    const Square centre = grid_square(grid, (size_t)(piece - grid->squares));
    for (int i = 0; i < 9; i++) {
        const Square at = {centre.row + i / 3 - 1, centre.col + i % 3 - 1};
        if (grid_contains(grid, at) && grid_at(grid, at) == BOXES_FLOOR)
            grid_set(grid, at, BOXES_WALL);
    }
    return true;
}

/* Puts the rows in the top left corner, and `fill` elsewhere. False if they do not fit. */
static bool paint(Grid *grid, const char *const *rows, char fill)
{
    memset(grid->squares, fill, grid_area(grid));
    for (int row = 0; rows[row]; row++) {
        if (row == grid->rows || strlen(rows[row]) > (size_t)grid->cols)
            return false;
        memcpy(grid_row(grid, row), rows[row], strlen(rows[row]));
    }
    return true;
}

bool boxes_sketch_pocket(Draft *draft)
{
    static const char *const open[] = {".#T#.", ".#.#.", ".#.#.", ".....", ".#...", NULL};
    static const char *const shut[] = {".#T#.", "..#..", NULL};
    Grid *grid = &draft->puzzle.grid;
    if (draft->suite_case->want != WANT_IMPOSSIBLE)
        return paint(grid, open, BOXES_FLOOR) &&
               draft_place(draft, (const char[]){BOXES_WALKER, BOXES_BOX, '\0'});
    /* A box on an edge could never leave it, and little would be searched. */
    const Square centre = {grid->rows / 2, grid->cols / 2};
    if (!paint(grid, shut, BOXES_FLOOR) || grid_at(grid, centre) != BOXES_FLOOR)
        return false;
    grid_set(grid, centre, BOXES_BOX);
    return draft_place(draft, (const char[]){BOXES_WALKER, '\0'});
}

bool boxes_sketch_pattern(Draft *draft)
{
    return paint(&draft->puzzle.grid, draft->suite_case->pattern, BOXES_WALL) ||
           boxes_sketch_noise(draft);
}
