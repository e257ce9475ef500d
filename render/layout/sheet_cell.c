#include "render/layout/sheet_cell.h"

#include <math.h>

#include "grid/draw/board.h"
#include "render/layout/blanks.h"
#include "render/layout/key.h"

/* In points. */
static const double LARGEST_CELL = 42, COMFORTABLE_CELL = 14;

/* In ems. */
static const double GAP = 0.7;

static double em_for(Size size)
{
    return clamp(round(sqrt(size.width * size.height) / 16) / 2 + 2, 7, 12);
}

/* In very little room the labels shrink too, so that some size of square always fits. */
static Frame largest_frame(const RenderJob *job, const Grid *grid, Size space, bool turned)
{
    Frame frame = {.dot = MIN(SHEET_DOT, MIN(space.width, space.height) / BOARD_MIN_DOTS),
                   .turned = turned};
    double good = frame.dot / GRID_MAX_SIDE;
    double bad = job->settings->cell ? job->settings->cell * POINTS_PER_PIXEL : LARGEST_CELL;
    for (int i = 0; i < 20; i++) {
        frame.cell = sqrt(good * bad);
        Size size = parts_board_size(grid, frame);
        *(size.width <= space.width && size.height <= space.height ? &good : &bad) = frame.cell;
    }
    frame.cell = good;
    return frame;
}

bool sheet_cell_gains_by_turning(double upright_cell, double turned_cell)
{
    return upright_cell < COMFORTABLE_CELL && turned_cell > 1.2 * upright_cell;
}

static Frame fit_board(const RenderJob *job, const Grid *grid, Size space)
{
    Frame upright = largest_frame(job, grid, space, false);
    Frame turned = largest_frame(job, grid, space, true);
    return sheet_cell_gains_by_turning(upright.cell, turned.cell) ? turned : upright;
}

double sheet_cell_estimate_cell(const RenderJob *job, const PreparedPuzzle *prepared, Size size)
{
    double em = em_for(size);
    size.height -= 2 * em + (job->settings->no_solution ? blanks_height(size.height, em) : 4 * em);
    size.height = MAX(size.height, 1);
    Frame frame = fit_board(job, &prepared->puzzle.grid, size);
    return frame.turned ? frame.cell / 1.6 : frame.cell;
}

/* A share of the slot, or more if the board has no use for it. */
static double room_for_path(const SheetCell *slot)
{
    const Grid *grid = &slot->prepared->puzzle.grid;
    Size board = parts_board_size(grid, fit_board(slot->job, grid, slot->size));
    double spare = slot->size.height - board.height - slot->caption.height - 3 * slot->em;
    return clamp(spare, 0.22 * slot->size.height, 0.4 * slot->size.height);
}

/* All that is not the board. */
static double text_height(const SheetCell *slot)
{
    double foot = slot->job->settings->no_solution ? blanks_height(slot->size.height, slot->em)
                                                   : slot->key.height;
    return slot->head + GAP * slot->em + parts_scale_height(slot->prepared, slot->em) + foot;
}

static Size room_for_board(const SheetCell *slot)
{
    return (Size){slot->size.width, slot->size.height - text_height(slot)};
}

/* The board keeps the way that it is turned. */
static void set_head(SheetCell *slot, double height)
{
    slot->head = height;
    slot->frame = largest_frame(slot->job, &slot->prepared->puzzle.grid, room_for_board(slot),
                                slot->frame.turned);
}

/* Texts that would crowd out the board are set smaller. */
SheetCell sheet_cell_measure(const RenderJob *job, const PreparedPuzzle *prepared, Size size)
{
    SheetCell slot;
    double em = em_for(size);
    do {
        slot =
            (SheetCell){job, prepared, size, em, .key = {.type = job->type, .width = size.width}};
        slot.caption = parts_caption(prepared, job->type, size.width, em);
        slot.head = slot.caption.height;
        if (!job->settings->no_solution)
            slot.path_is_elsewhere = !key_set(&slot.key, prepared, em, room_for_path(&slot));
        em *= 0.85;
    } while (text_height(&slot) > 0.65 * size.height && em > 1);
    slot.frame = fit_board(job, &prepared->puzzle.grid, room_for_board(&slot));
    if (slot.frame.turned) {
        flow_add(&slot.caption, FLOW_BELOW,
                 (Block){.text = "Turned: its top is on the left.",
                         .ink = INK_FAINT,
                         .size = 0.78 * slot.em});
        set_head(&slot, slot.caption.height);
    }
    return slot;
}

/* A caption takes the height of a neighbour's if that is about one line more. */
static void level_captions(SheetCell *row, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        double own = row[i].caption.height;
        for (size_t j = 0; j < count; j++)
            if (row[j].caption.height > row[i].head &&
                row[j].caption.height < own + 1.6 * row[i].em)
                set_head(&row[i], row[j].caption.height);
    }
}

static bool are_alike(const SheetCell *a, const SheetCell *b)
{
    const Grid *first = &a->prepared->puzzle.grid, *second = &b->prepared->puzzle.grid;
    return first->rows == second->rows && first->cols == second->cols &&
           a->frame.turned == b->frame.turned;
}

void sheet_cell_match(SheetCell *slots, size_t count, size_t columns)
{
    for (size_t first = 0; first < count; first += columns)
        level_captions(slots + first, MIN(columns, count - first));
    for (size_t i = 0; i < count; i++) {
        double min = 0.85 * slots[i].frame.cell;
        for (size_t j = 0; j < count; j++)
            if (are_alike(&slots[i], &slots[j]) && slots[j].frame.cell > min)
                slots[i].frame.cell = MIN(slots[i].frame.cell, slots[j].frame.cell);
    }
}

bool sheet_cell_draw(const SheetCell *slot, Surface *surface, Point corner, Error *error)
{
    Scene scene = prepared_scene(slot->prepared);
    Size board = parts_board_size(&scene.puzzle->grid, slot->frame);
    Point board_corner = {corner.x + (slot->size.width - board.width) / 2,
                          corner.y + slot->head + GAP * slot->em};
    Rect rest = {corner.x, board_corner.y + board.height, corner.x + slot->size.width,
                 corner.y + slot->size.height};
    flow_draw(&slot->caption, surface, corner);
    if (!parts_draw_board(surface, &scene, slot->frame, board_corner, slot->job->arena, error))
        return false;
    parts_draw_scale(surface, slot->prepared, slot->job->type, rest, slot->em);
    rest.top += parts_scale_height(slot->prepared, slot->em);
    flow_draw(&slot->key, surface, (Point){rest.left, rest.top});
    if (slot->job->settings->no_solution) {
        Blanks blanks = {surface, slot->job->type, slot->em};
        if (!slot->prepared->name && slot->job->settings->per_page == 1)
            blanks_draw_name(&blanks, (Rect){corner.x + slot->caption.needed_width, corner.y,
                                             rest.right, corner.y});
        blanks_draw_answer(&blanks, scene.puzzle->game, rest);
    }
    return true;
}
