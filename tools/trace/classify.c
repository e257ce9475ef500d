#include "tools/trace/classify.h"

#include <string.h>

#include "grid/games/race/race.h"

/* How much of a colour there is. A speck is less than a thin line half a square long. */
typedef enum { MARK_NONE, MARK_SPECK, MARK_STROKE } Marking;

/* One colour in a patch and the eight around it. */
typedef struct {
    uint64_t pixels;
    bool solid; /* it covers half of one of them */
} Vicinity;

typedef struct {
    const ColourCounts *counts;
    Marking green, red; /* the boldest in the picture */
} Drawing;

static uint32_t area_of(const Patch *patch)
{
    uint32_t area = 0;
    for (Shade shade = 0; shade < SHADES; shade++)
        area += patch->pixels[shade];
    return area;
}

static Vicinity vicinity_of(const ColourCounts *counts, Square at, Shade shade)
{
    Vicinity vicinity = {0};
    for (int row = MAX(at.row - 1, 0); row <= MIN(at.row + 1, counts->size.rows - 1); row++) {
        for (int col = MAX(at.col - 1, 0); col <= MIN(at.col + 1, counts->size.cols - 1); col++) {
            const Patch *patch = colour_counts_at(counts, row, col);
            vicinity.pixels += patch->pixels[shade];
            vicinity.solid |= 2 * patch->pixels[shade] >= area_of(patch);
        }
    }
    return vicinity;
}

/* One pixel is enough, so that the thinnest line survives; but the fringe of a broad stroke is
 * nothing, since that has its squares already. */
static Marking mark_at(const ColourCounts *counts, Square at, Shade shade)
{
    const Patch *patch = colour_counts_at(counts, at.row, at.col);
    if (!patch->pixels[shade])
        return MARK_NONE;
    const Vicinity near = vicinity_of(counts, at, shade);
    if (near.solid && 4 * patch->pixels[shade] < area_of(patch))
        return MARK_NONE;
    return 4 * near.pixels * near.pixels < area_of(patch) ? MARK_SPECK : MARK_STROKE;
}

static Marking boldest_mark(const ColourCounts *counts, Shade shade)
{
    Marking boldest = MARK_NONE;
    for (int row = 0; row < counts->size.rows; row++) {
        for (int col = 0; col < counts->size.cols; col++) {
            const Marking mark = mark_at(counts, (Square){row, col}, shade);
            boldest = MAX(boldest, mark);
        }
    }
    return boldest;
}

/* Specks count only where there is nothing bolder: lossy compression sprinkles them about. */
static char symbol_at(const Drawing *drawing, Square at)
{
    const uint32_t *pixels = colour_counts_at(drawing->counts, at.row, at.col)->pixels;
    const bool green = mark_at(drawing->counts, at, SHADE_GREEN) == drawing->green;
    const bool red = mark_at(drawing->counts, at, SHADE_RED) == drawing->red;
    if (green && (!red || pixels[SHADE_GREEN] > pixels[SHADE_RED]))
        return RACE_START;
    if (red)
        return RACE_FINISH;
    return pixels[SHADE_LIGHT] > pixels[SHADE_DARK] ? RACE_ROAD : RACE_OFF_ROAD;
}

static bool is_painted(const Drawing *drawing, Location picture, Error *error)
{
    if (!drawing->green && !drawing->red)
        return FAIL_AT(error, picture,
                       "nothing is green or red; paint the start green and the finish red");
    if (!drawing->green)
        return FAIL_AT(error, picture, "nothing is green; paint the start green");
    return drawing->red || FAIL_AT(error, picture, "nothing is red; paint the finish red");
}

bool classify_squares(const ColourCounts *counts, Location picture, Grid *grid, Error *error)
{
    const Drawing drawing = {counts, boldest_mark(counts, SHADE_GREEN),
                             boldest_mark(counts, SHADE_RED)};
    if (!is_painted(&drawing, picture, error))
        return false;
    for (size_t i = 0; i < grid_area(grid); i++) {
        const Square square = grid_square(grid, i);
        const Square patch = {
            rescale((uint32_t)square.row, (uint32_t)grid->rows, counts->size.rows),
            rescale((uint32_t)square.col, (uint32_t)grid->cols, counts->size.cols)};
        grid->squares[i] = symbol_at(&drawing, patch);
    }
    if (memchr(grid->squares, RACE_START, grid_area(grid)) &&
        memchr(grid->squares, RACE_FINISH, grid_area(grid)))
        return true;
    return FAIL_AT(error, picture,
                   "at %dx%d the green and the red fall in the same squares; "
                   "paint them further apart, or give a larger --size",
                   grid->rows, grid->cols);
}
