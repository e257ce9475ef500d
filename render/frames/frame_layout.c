#include "render/frames/frame_layout.h"

#include <string.h>

#include "render/layout/puzzle_parts.h"

/* In pixels. By default the board fits a slide. */
enum { SLIDE_WIDTH = 1024, SLIDE_HEIGHT = 700, MAX_FRAME_SIDE = 8192 };
enum { SMALL_CELL = 16, TYPICAL_CELL = 32, MAX_DEFAULT_CELL = 96 };
enum { MIN_EM = 14, BOARD_EMS = 50 };

/* In ems. */
static const double MIN_WIDTH = 26, COUNTER_SIZE = 1.25, LEGEND_SIZE = 0.87, SAMPLE_SIDE = 1.3,
                    WORD_GAP = 0.4, ENTRY_GAP = 1.3;

/* Boxes of one height, set from left to right in as many lines as they need. */
typedef struct {
    double left, right, height, gap;
    Point next;
} EntryRows;

static EntryRows start_rows(const FrameLayout *layout, double top, double ems)
{
    return (EntryRows){layout->margin,
                       layout->size.width - layout->margin,
                       round(ems * layout->em),
                       ENTRY_GAP * layout->em,
                       {layout->margin, top}};
}

/* `extra` is the width of the figure or the sample. */
static FrameEntry add_entry(const FrameLayout *layout, EntryRows *rows, const char *key,
                            double size, double extra)
{
    const char *text = words_get(layout->job->settings->words, key);
    if (!*text)
        return (FrameEntry){0};
    Block words = {.text = text, .size = size, .min_size = 0.6 * size, .lines = 1};
    extra += WORD_GAP * layout->em;
    typeset_fit(layout->job->type, &words, rows->right - rows->left - extra);
    const double width = words.extent.width + extra;
    if (rows->next.x > rows->left && rows->next.x + width > rows->right)
        rows->next = (Point){rows->left, rows->next.y + rows->height};
    const Point at = rows->next;
    rows->next.x = round(at.x + width + rows->gap);
    return (FrameEntry){words, {at.x, at.y, at.x + width, at.y + rows->height}};
}

static double rows_bottom(const EntryRows *rows)
{
    return rows->next.y + (rows->next.x > rows->left ? rows->height : 0);
}

static Block fit_figure(const FrameLayout *layout, const char *text)
{
    Block figure = {
        .text = text, .face = FACE_BOLD, .ink = INK_PATH, .size = COUNTER_SIZE * layout->em};
    typeset_fit(layout->job->type, &figure, layout->size.width);
    return figure;
}

/* No character of a figure is wider than a digit. */
static double widest_figure(const FrameLayout *layout, size_t counter)
{
    size_t longest = 0;
    for (size_t frame = 0; frame < layout->sequence->count; frame++) {
        const Counters counters = sequence_counters(layout->sequence, frame);
        longest = MAX(longest, strlen(counters.items[counter].value));
    }
    return (double)longest * fit_figure(layout, "0").extent.width;
}

/* Both give the bottom of what they place. */
static double place_counters(FrameLayout *layout, double top)
{
    const Counters counters = sequence_counters(layout->sequence, 0);
    EntryRows rows = start_rows(layout, top, COUNTER_SIZE * LINE_SPACING);
    for (size_t i = 0; i < counters.count; i++)
        layout->counters[i] = add_entry(layout, &rows, counters.items[i].label.text, layout->em,
                                        widest_figure(layout, i));
    return rows_bottom(&rows);
}

static double place_legend(FrameLayout *layout, double top)
{
    layout->legend = sequence_legend(layout->sequence, layout->board.cell);
    const Symbol *symbols = layout->legend.symbols;
    EntryRows rows = start_rows(layout, top, SAMPLE_SIDE + WORD_GAP);
    for (size_t i = 0; i < MAX_LEGEND_SYMBOLS && symbols[i].words; i++)
        layout->symbols[i] = add_entry(layout, &rows, symbols[i].words, LEGEND_SIZE * layout->em,
                                       symbols[i].squares_wide * round(SAMPLE_SIDE * layout->em));
    return rows_bottom(&rows);
}

static double place_headings(FrameLayout *layout, double width)
{
    const double size = round(1.35 * layout->em);
    layout->title = (Flow){.type = layout->job->type, .width = width};
    flow_add(&layout->title, FLOW_BELOW,
             (Block){.text = layout->job->settings->title,
                     .face = FACE_BOLD,
                     .size = size,
                     .min_size = 0.5 * size,
                     .lines = 3});
    layout->caption_top =
        layout->margin + (layout->title.count ? ceil(layout->title.height + 0.3 * size) : 0);
    layout->caption =
        parts_caption(layout->sequence->caption, layout->job->type, width, layout->em);
    return ceil(layout->caption_top + layout->caption.height);
}

/* False if the frames are too large with this cell. */
static bool measure(FrameLayout *layout, int cell)
{
    const Rect bounds = sequence_bounds(layout->sequence, cell);
    const Size board = {ceil(rect_width(bounds) * cell), ceil(rect_height(bounds) * cell)};
    const double em = round(MAX(MIN_EM, MAX(board.width, board.height) / BOARD_EMS));
    const double width = MAX(board.width, MIN_WIDTH * em);
    if (MAX(board.width, board.height) > MAX_FRAME_SIDE)
        return false;
    layout->em = em;
    layout->margin = round(0.8 * em);
    layout->size.width = width + 2 * layout->margin;
    double top = place_headings(layout, width) + round(0.2 * em);
    top = place_counters(layout, top) + round(0.6 * em);
    const double left = layout->margin + floor((width - board.width) / 2);
    layout->board = (Frame){
        .origin = {left - bounds.left * cell, top - bounds.top * cell}, .cell = cell, .dot = 1};
    layout->size.height = place_legend(layout, top + board.height) + round(0.6 * em);
    return true;
}

/* A large grid may be taller than a slide, rather than have tiny squares. */
static int default_cell(const Sequence *sequence)
{
    const Rect bounds = sequence_bounds(sequence, TYPICAL_CELL);
    const double width = rect_width(bounds), height = rect_height(bounds);
    const double fitting = MIN(SLIDE_WIDTH / width, SLIDE_HEIGHT / height);
    const double roomy = MIN(SMALL_CELL, SLIDE_WIDTH / MAX(width, height));
    return (int)clamp(MAX(fitting, roomy), 1, MAX_DEFAULT_CELL);
}

bool frame_layout_create(FrameLayout *layout, const RenderJob *job, const Sequence *sequence,
                         Error *error)
{
    const int wanted = job->settings->cell;
    int cell = wanted ? wanted : default_cell(sequence);
    *layout = (FrameLayout){.job = job, .sequence = sequence};
    while (!measure(layout, cell))
        cell--;
    return cell >= wanted ||
           FAIL(error, ERROR_UNMET,
                "the board of a frame is limited to %d pixels a side; --cell %d would fit",
                MAX_FRAME_SIDE, cell);
}

static void write_words(Surface *surface, const Block *words, Rect box, double left)
{
    surface_write(surface, words, (Point){left, rect_centre(box).y - words->extent.height / 2});
}

static void draw_legend(const FrameLayout *layout, Surface *surface)
{
    const double side = round(SAMPLE_SIDE * layout->em);
    for (size_t i = 0; i < MAX_LEGEND_SYMBOLS; i++) {
        const FrameEntry *entry = &layout->symbols[i];
        if (!entry->words.text)
            continue;
        const Point origin = {entry->box.left, rect_centre(entry->box).y - side / 2};
        layout->legend.symbols[i].sample(
            surface_canvas(surface, (Frame){.origin = origin, .cell = side, .dot = 1}));
        write_words(surface, &entry->words, entry->box,
                    entry->box.right - entry->words.extent.width);
    }
}

/* The answer, and the remark on an attempt, wait for the last frame. */
static void draw_caption(const FrameLayout *layout, bool outcome, Surface *surface)
{
    const PreparedPuzzle *caption = layout->sequence->caption;
    const Point corner = {layout->margin, layout->caption_top};
    for (size_t i = 0; i < layout->caption.count; i++) {
        const Block *block = &layout->caption.blocks[i];
        if (outcome == (block->text == caption->answer || block->text == caption->remark))
            surface_write(surface, block, point_moved(corner, layout->caption.places[i], 1));
    }
}

void frame_draw_backdrop(const FrameLayout *layout, Surface *surface)
{
    const Puzzle *puzzle = layout->sequence->puzzle;
    surface_fill(surface, (Rect){0, 0, layout->size.width, layout->size.height}, INK_PAPER);
    flow_draw(&layout->title, surface, (Point){layout->margin, layout->margin});
    draw_caption(layout, false, surface);
    draw_legend(layout, surface);
    puzzle->game->animator->draw_backdrop(puzzle, surface_canvas(surface, layout->board));
}

/* A label shares the baseline of its figure. */
static void draw_counter(const FrameLayout *layout, const FrameEntry *entry, const char *value,
                         Surface *surface)
{
    if (!entry->words.text)
        return;
    const Block figure = fit_figure(layout, value);
    const Point corner = {entry->box.left, entry->box.top};
    surface_write(surface, &entry->words,
                  (Point){corner.x, corner.y + figure.baseline - entry->words.baseline});
    surface_write(surface, &figure,
                  (Point){corner.x + entry->words.extent.width + WORD_GAP * layout->em, corner.y});
}

bool frame_draw(const FrameLayout *layout, size_t frame, Surface *surface, Error *error)
{
    const Counters counters = sequence_counters(layout->sequence, frame);
    for (size_t i = 0; i < counters.count; i++)
        draw_counter(layout, &layout->counters[i], counters.items[i].value, surface);
    if (frame + 1 == layout->sequence->count)
        draw_caption(layout, true, surface);
    Arena *arena = layout->job->arena;
    const ArenaMark mark = arena_mark(arena);
    const bool drawn = sequence_draw(layout->sequence, frame,
                                     surface_canvas(surface, layout->board), arena, error);
    arena_release(arena, mark);
    return drawn;
}
