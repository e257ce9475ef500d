#include "tools/trace/track.h"

#include <string.h>

#include "grid/race/race.h"

/* Whether the ink covers at least one part in `parts` of the patch. */
static bool covers(const Patch *patch, Ink ink, uint32_t parts)
{
    uint32_t total = 0;
    for (Ink each = 0; each < INKS; each++)
        total += patch->pixels[each];
    return patch->pixels[ink] * parts >= total;
}

static bool borders_solid(const Tally *tally, Square at, Ink ink)
{
    for (int row = MAX(at.row - 1, 0); row <= MIN(at.row + 1, tally->size.rows - 1); row++)
        for (int col = MAX(at.col - 1, 0); col <= MIN(at.col + 1, tally->size.cols - 1); col++)
            if (covers(tally_at(tally, row, col), ink, 2))
                return true;
    return false;
}

/* One pixel marks a square, so that the thinnest line survives. The exception is the fringe of a
 * broad stroke, which has its squares already. */
static uint32_t marking_pixels(const Tally *tally, Square at, Ink ink)
{
    const Patch *patch = tally_at(tally, at.row, at.col);
    if (!patch->pixels[ink] || (!covers(patch, ink, 4) && borders_solid(tally, at, ink)))
        return 0;
    return patch->pixels[ink];
}

static char symbol_at(const Tally *tally, Square at)
{
    const uint32_t green = marking_pixels(tally, at, INK_GREEN);
    const uint32_t red = marking_pixels(tally, at, INK_RED);
    if (green || red)
        return green > red ? RACE_START : RACE_FINISH;
    const Patch *patch = tally_at(tally, at.row, at.col);
    return patch->pixels[INK_LIGHT] > patch->pixels[INK_DARK] ? RACE_ROAD : RACE_OFF_ROAD;
}

static bool has_ink(const Tally *tally, Ink ink)
{
    for (int row = 0; row < tally->size.rows; row++)
        for (int col = 0; col < tally->size.cols; col++)
            if (tally_at(tally, row, col)->pixels[ink])
                return true;
    return false;
}

static bool is_painted(const Tally *tally, Place picture, Error *error)
{
    const bool green = has_ink(tally, INK_GREEN), red = has_ink(tally, INK_RED);
    if (!green && !red)
        return FAIL_AT(error, picture,
                       "nothing is green or red; paint the start green and the finish red");
    if (!green)
        return FAIL_AT(error, picture, "nothing is green; paint the start green");
    return red || FAIL_AT(error, picture, "nothing is red; paint the finish red");
}

bool track_from_tally(const Tally *tally, Place picture, Grid *grid, Error *error)
{
    if (!is_painted(tally, picture, error))
        return false;
    for (size_t i = 0; i < grid_area(grid); i++) {
        const Square square = grid_square(grid, i);
        const Square patch = {
            rescale((uint32_t)square.row, (uint32_t)grid->rows, tally->size.rows),
            rescale((uint32_t)square.col, (uint32_t)grid->cols, tally->size.cols)};
        grid->squares[i] = symbol_at(tally, patch);
    }
    if (memchr(grid->squares, RACE_START, grid_area(grid)) &&
        memchr(grid->squares, RACE_FINISH, grid_area(grid)))
        return true;
    return FAIL_AT(error, picture,
                   "at %dx%d the green and the red fall in the same squares; "
                   "paint them further apart, or give a larger --size",
                   grid->rows, grid->cols);
}
