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
static Frame largest_frame(const Job *job, const Grid *grid, Size room, bool turned)
{
    Frame frame = {.dot = MIN(SHEET_DOT, MIN(room.width, room.height) / BOARD_LEAST_DOTS),
                   .turned = turned};
    double good = frame.dot / GRID_MAX_SIDE;
    double bad = job->settings->cell ? job->settings->cell * POINTS_PER_PIXEL : LARGEST_CELL;
    for (int i = 0; i < 20; i++) {
        frame.cell = sqrt(good * bad);
        Size size = card_board_size(grid, frame);
        *(size.width <= room.width && size.height <= room.height ? &good : &bad) = frame.cell;
    }
    frame.cell = good;
    return frame;
}

bool slot_gains_by_turning(double upright_cell, double turned_cell)
{
    return upright_cell < COMFORTABLE_CELL && turned_cell > 1.2 * upright_cell;
}

static Frame fit_board(const Job *job, const Grid *grid, Size room)
{
    Frame upright = largest_frame(job, grid, room, false);
    Frame turned = largest_frame(job, grid, room, true);
    return slot_gains_by_turning(upright.cell, turned.cell) ? turned : upright;
}

double slot_estimate_cell(const Job *job, const Subject *subject, Size size)
{
    double em = em_for(size);
    size.height -= 2 * em + (job->settings->no_solution ? blanks_height(size.height, em) : 4 * em);
    size.height = MAX(size.height, 1);
    Frame frame = fit_board(job, &subject->puzzle.grid, size);
    return frame.turned ? frame.cell / 1.6 : frame.cell;
}

/* A share of the slot, or more if the board has no use for it. */
static double room_for_path(const Slot *slot)
{
    const Grid *grid = &slot->subject->puzzle.grid;
    Size board = card_board_size(grid, fit_board(slot->job, grid, slot->size));
    double spare = slot->size.height - board.height - slot->caption.height - 3 * slot->em;
    return clamp(spare, 0.22 * slot->size.height, 0.4 * slot->size.height);
}

/* All that is not the board. */
static double text_height(const Slot *slot)
{
    double foot = slot->job->settings->no_solution ? blanks_height(slot->size.height, slot->em)
                                                   : slot->key.height;
    return slot->head + GAP * slot->em + card_scale_height(slot->subject, slot->em) + foot;
}

static Size room_for_board(const Slot *slot)
{
    return (Size){slot->size.width, slot->size.height - text_height(slot)};
}

/* The board keeps the way that it is turned. */
static void set_head(Slot *slot, double height)
{
    slot->head = height;
    slot->frame = largest_frame(slot->job, &slot->subject->puzzle.grid, room_for_board(slot),
                                slot->frame.turned);
}

/* Texts that would crowd out the board are set smaller. */
Slot slot_measure(const Job *job, const Subject *subject, Size size)
{
    Slot slot;
    double em = em_for(size);
    do {
        slot = (Slot){job, subject, size, em, .key = {.type = job->type, .width = size.width}};
        slot.caption = card_caption(subject, job->type, size.width, em);
        slot.head = slot.caption.height;
        if (!job->settings->no_solution)
            slot.path_is_elsewhere = !key_set(&slot.key, subject, em, room_for_path(&slot));
        em *= 0.85;
    } while (text_height(&slot) > 0.65 * size.height && em > 1);
    slot.frame = fit_board(job, &subject->puzzle.grid, room_for_board(&slot));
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
static void level_captions(Slot *row, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        double own = row[i].caption.height;
        for (size_t j = 0; j < count; j++)
            if (row[j].caption.height > row[i].head &&
                row[j].caption.height < own + 1.6 * row[i].em)
                set_head(&row[i], row[j].caption.height);
    }
}

static bool are_alike(const Slot *a, const Slot *b)
{
    const Grid *first = &a->subject->puzzle.grid, *second = &b->subject->puzzle.grid;
    return first->rows == second->rows && first->cols == second->cols &&
           a->frame.turned == b->frame.turned;
}

void slot_match(Slot *slots, size_t count, size_t columns)
{
    for (size_t first = 0; first < count; first += columns)
        level_captions(slots + first, MIN(columns, count - first));
    for (size_t i = 0; i < count; i++) {
        double least = 0.85 * slots[i].frame.cell;
        for (size_t j = 0; j < count; j++)
            if (are_alike(&slots[i], &slots[j]) && slots[j].frame.cell > least)
                slots[i].frame.cell = MIN(slots[i].frame.cell, slots[j].frame.cell);
    }
}

bool slot_draw(const Slot *slot, Page *page, Point corner, Error *error)
{
    Scene scene = subject_scene(slot->subject);
    Size board = card_board_size(&scene.puzzle->grid, slot->frame);
    Point board_corner = {corner.x + (slot->size.width - board.width) / 2,
                          corner.y + slot->head + GAP * slot->em};
    Box rest = {corner.x, board_corner.y + board.height, corner.x + slot->size.width,
                corner.y + slot->size.height};
    flow_draw(&slot->caption, page, corner);
    if (!card_draw_board(page, &scene, slot->frame, board_corner, slot->job->arena, error))
        return false;
    card_draw_scale(page, slot->subject, slot->job->type, rest, slot->em);
    rest.top += card_scale_height(slot->subject, slot->em);
    flow_draw(&slot->key, page, (Point){rest.left, rest.top});
    if (slot->job->settings->no_solution) {
        Blanks blanks = {page, slot->job->type, slot->em};
        if (!slot->subject->name && slot->job->settings->per_page == 1)
            blanks_draw_name(&blanks, (Box){corner.x + slot->caption.needed_width, corner.y,
                                            rest.right, corner.y});
        blanks_draw_answer(&blanks, scene.puzzle->game, rest);
    }
    return true;
}
