#include "render/layout/sheets.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "render/layout/rules_box.h"
#include "render/layout/sheet_cell.h"

/* In points. */
static const Size papers[] = {[PAPER_A4] = {595.276, 841.89}, [PAPER_LETTER] = {612, 792}};
static const double MARGIN = 42.5, GUTTER = 20, FOOTER = 22, RULE = 0.8, LEAST_SLOT_HEIGHT = 80;
static const double TITLE_EM = 17, SMALL_EM = 8, PATH_LINE = 10.5;

enum { MOST_COLUMNS = 4 };

/* Of a path that is written out at the end; this many fill some twenty-five pages. */
enum { MOST_PATH_BYTES = 200000, MOST_LINE_BYTES = 255 };

/* The document is laid out twice: first with no page to draw on, to count the pages. */
typedef struct {
    const Job *job;
    Page *page;
    size_t number, total;
    Box space;       /* what is left of this page */
    bool *postponed; /* for each puzzle, whether its path comes at the end */
} Book;

static const char *choose_title(const Job *job)
{
    const Game *game = job->subjects[0].puzzle.game;
    if (job->settings->title)
        return job->settings->title;
    for (size_t i = 1; i < job->count; i++)
        if (job->subjects[i].puzzle.game != game)
            return "Puzzles";
    return game->title;
}

static void draw_page_number(const Book *book, Box margins)
{
    char text[64];
    snprintf(text, sizeof text, "Page %zu of %zu", book->number, book->total);
    Block block = {.text = text, .ink = INK_FAINT, .size = SMALL_EM};
    type_fit(book->job->type, &block, box_width(margins));
    page_write(book->page, &block,
               (Point){box_centre(margins).x - block.extent.width / 2,
                       margins.bottom - block.extent.height});
}

static void start_page(Book *book, bool sideways)
{
    const Job *job = book->job;
    Size paper = papers[job->settings->paper];
    if (sideways)
        paper = (Size){paper.height, paper.width};
    Box margins = box_grown((Box){0, 0, paper.width, paper.height}, -MARGIN);
    Flow head = {.type = job->type, .width = box_width(margins)};
    flow_add(&head, FLOW_BELOW,
             (Block){.text = choose_title(job),
                     .face = FACE_BOLD,
                     .size = TITLE_EM,
                     .least_size = SMALL_EM,
                     .lines = 2});
    if (!job->settings->no_solution)
        flow_add(&head, FLOW_RIGHT,
                 (Block){.text = "Answer key", .ink = INK_FAINT, .size = 1.25 * SMALL_EM});
    double line = margins.top + head.height + 0.5 * SMALL_EM;
    book->space =
        (Box){margins.left, line + 1.2 * SMALL_EM, margins.right, margins.bottom - FOOTER};
    book->number++;
    if (!book->page)
        return;
    page_begin_sheet(book->page, paper);
    flow_draw(&head, book->page, (Point){margins.left, margins.top});
    page_fill(book->page, (Box){margins.left, line, margins.right, line + RULE}, INK_TEXT);
    draw_page_number(book, margins);
}

static Size slot_size(Box space, size_t slots, size_t columns)
{
    size_t rows = (slots + columns - 1) / columns;
    return (Size){(box_width(space) + GUTTER) / (double)columns - GUTTER,
                  (box_height(space) + GUTTER) / (double)rows - GUTTER};
}

/* One way to arrange a page. */
typedef struct {
    bool sideways;
    size_t columns;
    double cell; /* the geometric mean */
} Plan;

static double mean_cell(const Job *part, Size size)
{
    double sum = 0;
    for (size_t i = 0; i < part->count; i++)
        sum += log(slot_estimate_cell(part, &part->subjects[i], size));
    return exp(sum / (double)part->count);
}

/* Finds the number of columns that gives the largest squares. */
static bool try_plan(const Book *book, const Job *part, Plan *plan, Error *error)
{
    Book trial = {.job = book->job};
    start_page(&trial, plan->sideways);
    if (!panel_draw(part, NULL, &trial.space, error))
        return false;
    size_t slots = part->settings->per_page;
    for (size_t columns = MIN(slots, MOST_COLUMNS); columns > 0; columns--) {
        Size size = slot_size(trial.space, slots, columns);
        double cell = mean_cell(part, size);
        if (size.height >= LEAST_SLOT_HEIGHT && cell > 0.98 * plan->cell)
            *plan = (Plan){plan->sideways, columns, cell};
    }
    return true;
}

static bool choose_plan(const Book *book, const Job *part, Plan *plan, Error *error)
{
    Plan sideways = {.sideways = true, .columns = 1};
    *plan = (Plan){.columns = MIN(part->settings->per_page, MOST_COLUMNS)};
    if (!try_plan(book, part, plan, error) || !try_plan(book, part, &sideways, error))
        return false;
    if (slot_gains_by_turning(plan->cell, sideways.cell))
        *plan = sideways;
    return true;
}

static bool set_puzzles(Book *book, size_t first, Error *error)
{
    Job part = *book->job;
    part.subjects += first;
    part.count = MIN(part.count - first, part.settings->per_page);
    Plan plan;
    if (!choose_plan(book, &part, &plan, error))
        return false;
    start_page(book, plan.sideways);
    if (!panel_draw(&part, book->page, &book->space, error))
        return false;
    size_t columns = plan.columns;
    Size size = slot_size(book->space, part.settings->per_page, columns);
    Slot slots[MOST_PER_PAGE];
    for (size_t i = 0; i < part.count; i++)
        slots[i] = slot_measure(&part, &part.subjects[i], size);
    slot_match(slots, part.count, columns);
    for (size_t i = 0; i < part.count; i++) {
        size_t row = i / columns, col = i % columns;
        Point corner = {book->space.left + (double)col * (size.width + GUTTER),
                        book->space.top + (double)row * (size.height + GUTTER)};
        book->postponed[first + i] = slots[i].path_is_elsewhere;
        if (book->page && !slot_draw(&slots[i], book->page, corner, error))
            return false;
    }
    book->space.top = book->space.bottom;
    return true;
}

/* Takes this much of the page, or of a new one if less than `needed` is left. */
static Point take_lines(Book *book, double height, double needed)
{
    if (box_height(book->space) < needed)
        start_page(book, false);
    book->space.top += height;
    return (Point){book->space.left, book->space.top - height};
}

static void set_line(Book *book, const char *text, Face face)
{
    Point corner = take_lines(book, PATH_LINE, PATH_LINE);
    Block block = {
        .text = text, .face = face, .size = SMALL_EM, .least_size = SMALL_EM / 2, .lines = 1};
    if (book->page) {
        type_fit(book->job->type, &block, box_width(book->space));
        page_write(book->page, &block, corner);
    }
}

static size_t characters_per_line(const Book *book)
{
    Block digit = {.text = "0", .face = FACE_MONO, .size = SMALL_EM};
    type_fit(book->job->type, &digit, box_width(book->space));
    return (size_t)clamp(box_width(book->space) / digit.extent.width, 1, MOST_LINE_BYTES);
}

/* Up to the last space that fits, if there is one. */
static size_t line_length(const char *text, size_t most)
{
    size_t length = strnlen(text, most + 1);
    if (length <= most)
        return length;
    for (length = most; length > 0; length--)
        if (text[length] == ' ')
            return length;
    return most;
}

static void set_long_path(Book *book, const Subject *subject)
{
    Flow caption = card_caption(subject, book->job->type, box_width(book->space), 1.25 * SMALL_EM);
    Point corner = take_lines(book, caption.height + PATH_LINE / 2, caption.height + 4 * PATH_LINE);
    if (book->page)
        flow_draw(&caption, book->page, corner);
    const char *path = subject->best_path;
    for (size_t most = characters_per_line(book);
         *path && path - subject->best_path < MOST_PATH_BYTES;) {
        char line[MOST_LINE_BYTES + 1];
        size_t length = line_length(path, most);
        snprintf(line, sizeof line, "%.*s", (int)length, path);
        set_line(book, line, FACE_MONO);
        path += length + strspn(path + length, " ");
    }
    if (*path)
        set_line(book, "The rest is too long to print. The whole path is in the set's path note.",
                 FACE_BOLD);
    book->space.top += GUTTER;
}

static bool set_book(Book *book, Error *error)
{
    const Job *job = book->job;
    for (size_t first = 0; first < job->count; first += job->settings->per_page)
        if (!set_puzzles(book, first, error))
            return false;
    for (size_t i = 0; i < job->count; i++)
        if (book->postponed[i])
            set_long_path(book, &job->subjects[i]);
    return true;
}

Page *sheets_draw(const Job *job, Buffer *out, Error *error)
{
    Book trial = {.job = job, .postponed = arena_zeroed(job->arena, job->count, sizeof(bool))};
    if (!(trial.postponed ? set_book(&trial, error) : FAIL_MEMORY(error)))
        return NULL;
    Book book = {.job = job, .total = trial.number, .postponed = trial.postponed};
    book.page =
        page_open(job->settings, papers[job->settings->paper], job->type, job->arena, out, error);
    if (book.page && !set_book(&book, error)) {
        page_free(book.page);
        return NULL;
    }
    return book.page;
}
