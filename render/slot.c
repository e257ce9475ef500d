#include "render/slot.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>

#include "grid/draw/board.h"

/* In points. */
static const double LARGEST_CELL = 42, COMFORTABLE_CELL = 14, LEAST_TEXT = 5;

/* In ems. */
static const double GAP = 0.7, WRITING_LINE = 2.1;

enum { MOST_WRITING_LINES = 6 };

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
    Frame upright = largest_frame(job, grid, room, false),
          turned = largest_frame(job, grid, room, true);
    return slot_gains_by_turning(upright.cell, turned.cell) ? turned : upright;
}

static size_t least_writing_lines(Size size)
{
    return size.height > 400 ? 4 : size.height > 200 ? 2 : 1;
}

static double blanks_height(Size size, double em)
{
    return (double)(1 + least_writing_lines(size)) * WRITING_LINE * em;
}

double slot_estimate_cell(const Job *job, const Subject *subject, Size size)
{
    double em = em_for(size);
    size.height -= 2 * em + (job->settings->no_solution ? blanks_height(size, em) : 4 * em);
    size.height = MAX(size.height, 1);
    Frame frame = fit_board(job, &subject->puzzle.grid, size);
    return frame.turned ? frame.cell / 1.6 : frame.cell;
}

static void add_fact(Flow *flow, Joint joint, const char *name, Block value)
{
    if (!value.text)
        return;
    flow_add_pair(flow, joint, (Block){.text = name, .ink = INK_FAINT, .size = value.size}, value);
}

/* A share of the slot, or more if the board has no use for it. */
static double room_for_path(const Slot *slot)
{
    const Grid *grid = &slot->subject->puzzle.grid;
    Size board = card_board_size(grid, fit_board(slot->job, grid, slot->size));
    double spare = slot->size.height - board.height - slot->caption.height - 3 * slot->em;
    return clamp(spare, 0.22 * slot->size.height, 0.4 * slot->size.height);
}

static void set_key(Slot *slot)
{
    const Subject *subject = slot->subject;
    Block plain = {.size = 0.78 * slot->em, .least_size = LEAST_TEXT, .lines = 3}, value = plain;
    Flow *flow = &slot->key;
    if (!*subject->answer)
        flow_add(flow, FLOW_BELOW,
                 (Block){.text = "Not solved", .ink = INK_FAINT, .size = plain.size});
    if (subject->best_path) {
        Flow before = *flow;
        value.text = *subject->best_path ? subject->best_path : "no moves";
        value.face = FACE_MONO;
        value.likes_wrapping = true;
        value.lines = MAX(2, floor(room_for_path(slot) / value.size / 1.25));
        add_fact(flow, FLOW_BELOW, "path", value);
        slot->path_is_elsewhere = flow->blocks[flow->count - 1].cut;
        if (slot->path_is_elsewhere) {
            *flow = before;
            plain.text = "written out after the last puzzle";
            add_fact(flow, FLOW_BELOW, "path", plain);
        }
    }
    plain.text = subject->solutions;
    add_fact(flow, FLOW_BELOW, "solutions", plain);
    plain.text = subject->trap;
    add_fact(flow, subject->solutions ? FLOW_BESIDE : FLOW_BELOW, "trap", plain);
    plain.text = subject->id;
    plain.face = FACE_MONO;
    plain.lines = 8;
    add_fact(flow, subject->solutions || subject->trap ? FLOW_BESIDE : FLOW_BELOW, "id", plain);
}

/* All that is not the board. */
static double text_height(const Slot *slot)
{
    double foot =
        slot->job->settings->no_solution ? blanks_height(slot->size, slot->em) : slot->key.height;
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
            set_key(&slot);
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

/* A word, and a line to write on from there to the right of the box. */
static void draw_blank(const Slot *slot, Page *page, const char *word, Box box)
{
    char text[32];
    snprintf(text, sizeof text, "%c%s:", toupper((unsigned char)word[0]), word + !!*word);
    if (*word) {
        Block block = {.text = text, .size = 0.87 * slot->em};
        type_fit(slot->job->type, &block, slot->size.width);
        page_write(page, &block, (Point){box.left, box.bottom - block.extent.height});
        box.left += block.extent.width + 0.4 * slot->em;
    }
    page_fill(page, (Box){box.left, box.bottom - SHEET_DOT, box.right, box.bottom}, INK_EDGE);
}

/* The lines depend on the room alone, so that their number says nothing of the path. */
static void draw_blanks(const Slot *slot, Page *page, Box space)
{
    const Cost *costs = slot->subject->puzzle.game->costs;
    double pitch = WRITING_LINE * slot->em,
           width = MIN(11 * slot->em, box_width(space) / MAX_COSTS);
    Box line = {space.left, space.top, space.right, space.top + pitch};
    for (size_t i = 0; i < MAX_COSTS && costs[i].name; i++) {
        double left = space.left + (double)i * width;
        draw_blank(slot, page, costs[i].name,
                   (Box){left, line.top, left + width - slot->em, line.bottom});
    }
    for (size_t i = 0; i < MOST_WRITING_LINES && line.bottom + pitch <= space.bottom + 0.01; i++) {
        line.bottom += pitch;
        draw_blank(slot, page, i == 0 ? "path" : "", line);
    }
}

/* A sheet that is nobody's yet asks for a name, if the caption leaves room. */
static void ask_for_name(const Slot *slot, Page *page, Point corner)
{
    const Flow *caption = &slot->caption;
    double width = 20 * slot->em, right = corner.x + slot->size.width;
    if (!slot->subject->name && slot->job->settings->per_page == 1 &&
        caption->needed_width + width + slot->em < slot->size.width)
        draw_blank(slot, page, "name",
                   (Box){right - width, corner.y, right, corner.y + 1.2 * slot->em});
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
        ask_for_name(slot, page, corner);
        draw_blanks(slot, page, rest);
    }
    return true;
}
