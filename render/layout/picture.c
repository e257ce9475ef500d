#include "render/layout/picture.h"

#include <math.h>
#include <stdio.h>

#include "grid/draw/board.h"
#include "render/layout/puzzle_parts.h"

/* In pixels. */
enum { EM = 15, ROOMY_CAPTION_EMS = 18, SHEET_SIDE = 3400, MOST_VECTOR_SIDE = 1 << 22 };

/* The most that the pixels of one picture may take, whatever --max-memory says. */
#define MOST_BYTES ((size_t)1 << 30)

/* The cards stand in a table, row after row. */
typedef struct {
    const Job *job;
    int most_cell; /* for every puzzle */
    size_t columns, rows;
    double *widths, *heads, *bodies; /* the largest in each column or row */
    double margin, gap;
    Flow title;
    Size size;
} Table;

typedef struct {
    Frame frame;
    double em;
    Size board;
    Flow caption;
    double width;
    double head, body; /* the heights of the caption, and of the rest */
} Card;

/* Small grids get large squares. Middling ones grow rather than lose their numbers. */
static int cell_alone(int side)
{
    int largest = MIN(96, MAX(48, 480 / side));
    return MAX(1, MAX(MIN(960 / side, largest), MIN(24, 2048 / side)));
}

static int choose_cell(const Table *table, const Grid *grid)
{
    int side = MAX(grid->rows, grid->cols), cell = table->job->settings->cell;
    if (cell == 0 && table->job->count == 1)
        cell = cell_alone(side);
    if (cell == 0)
        cell = MIN(
            40, MAX(1, (int)clamp((double)SHEET_SIDE / (double)table->columns, 150, 720) / side));
    return MIN(cell, table->most_cell);
}

/* The caption ends where the grid does, unless it needs more room, which it gets up to a point. */
static Flow fit_caption(const Table *table, const Subject *subject, const Card *card)
{
    const Grid *grid = &subject->puzzle.grid;
    Typesetter *type = table->job->type;
    Box field = board_field(grid, card->frame.cell / card->frame.dot);
    double width = card->board.width - (field.right - grid->cols) * card->frame.cell;
    double roomy = ROOMY_CAPTION_EMS * card->em;
    if (width < roomy && subject->heat.layers)
        width = roomy;
    else if (width < roomy)
        width = MAX(width, card_caption(subject, type, roomy, card->em).needed_width + 1);
    return card_caption(subject, type, width, card->em);
}

/* A large picture of small squares is seen from afar, so its lines and letters grow with it. */
static Card measure_card(const Table *table, const Subject *subject)
{
    const Grid *grid = &subject->puzzle.grid;
    Card card = {.frame.cell = choose_cell(table, grid)};
    double side = card.frame.cell * sqrt((double)grid_area(grid));
    card.frame.dot = card.frame.cell < 6 ? clamp(floor(side / 900), 1, 4) : 1;
    card.em = round(EM * MAX(card.frame.dot, MAX(side / 1200, card.frame.cell / 96)));
    card.board = card_board_size(grid, card.frame);
    card.caption = fit_caption(table, subject, &card);
    card.width = ceil(MAX(card.board.width, card.caption.width));
    card.head = ceil(card.caption.height + 0.7 * card.em);
    card.body = ceil(card.board.height + card_scale_height(subject, card.em));
    return card;
}

static double add_up(const double *lengths, size_t count, double gap)
{
    double sum = -gap;
    for (size_t i = 0; i < count; i++)
        sum += lengths[i] + gap;
    return sum;
}

static void measure(Table *table)
{
    const Job *job = table->job;
    double em = 0;
    for (size_t i = 0; i < job->count; i++) {
        Card card = measure_card(table, &job->subjects[i]);
        size_t row = i / table->columns, col = i % table->columns;
        table->widths[col] = MAX(card.width, row ? table->widths[col] : 0);
        table->heads[row] = MAX(card.head, col ? table->heads[row] : 0);
        table->bodies[row] = MAX(card.body, col ? table->bodies[row] : 0);
        em = MAX(em, card.em);
    }
    table->gap = round(1.6 * em);
    table->margin = job->settings->format == FORMAT_PNG ? em : 2;
    double width = add_up(table->widths, table->columns, table->gap);
    double title_em = round(MAX(1.35 * em, width / 100));
    table->title = (Flow){.type = job->type, .width = width};
    flow_add(&table->title, FLOW_BELOW,
             (Block){.text = job->settings->title,
                     .face = FACE_BOLD,
                     .size = title_em,
                     .least_size = 0.5 * title_em,
                     .lines = 3});
    if (table->title.count)
        table->title.height = ceil(table->title.height + 0.5 * title_em);
    double height = table->title.height + add_up(table->heads, table->rows, 0) +
                    add_up(table->bodies, table->rows, table->gap);
    table->size = (Size){width + 2 * table->margin, height + 2 * table->margin};
}

/* The drawing needs some memory beside the pixels. */
static size_t most_pixel_bytes(const Settings *settings)
{
    return MIN(MOST_BYTES, settings->memory / 2);
}

static double most_side(const Settings *settings)
{
    return settings->format == FORMAT_PNG ? PAGE_MOST_PIXELS : MOST_VECTOR_SIDE;
}

static bool is_too_long(const Table *table)
{
    return MAX(table->size.width, table->size.height) > most_side(table->job->settings);
}

static bool fits(Table *table, int most_cell)
{
    const Settings *settings = table->job->settings;
    table->most_cell = most_cell;
    measure(table);
    double bytes = table->size.width * table->size.height * PIXEL_BYTES;
    return !is_too_long(table) &&
           (settings->format != FORMAT_PNG || bytes <= (double)most_pixel_bytes(settings));
}

/* 0 if there is none. */
static int largest_fitting_cell(Table *table)
{
    int good = 0, bad = MOST_CELL;
    while (bad - good > 1) {
        int middle = (good + bad) / 2;
        *(fits(table, middle) ? &good : &bad) = middle;
    }
    return good;
}

/* A cell that we chose gives way; one that the user chose does not. */
static bool settle_size(Table *table, Error *error)
{
    const Settings *settings = table->job->settings;
    if (fits(table, MOST_CELL))
        return true;
    char limit[80], advice[80];
    Size wanted = table->size;
    if (is_too_long(table))
        snprintf(limit, sizeof limit, "%.0f pixels a side", most_side(settings));
    else
        snprintf(limit, sizeof limit, "%.4g MiB of pixels%s",
                 (double)most_pixel_bytes(settings) / (1 << 20),
                 most_pixel_bytes(settings) < MOST_BYTES ? " that --max-memory sets" : "");
    int cell = largest_fitting_cell(table);
    if (cell && !settings->cell)
        return fits(table, cell);
    if (cell)
        snprintf(advice, sizeof advice, "--cell %d would fit", cell);
    else
        snprintf(advice, sizeof advice, "no --cell would fit, so %s",
                 table->job->count > 1 ? "put %d in the name, or make a PDF" : "make a PDF");
    return FAIL(error, ERROR_UNMET, "a picture of %.0f by %.0f pixels is past the limit of %s; %s",
                wanted.width, wanted.height, limit, advice);
}

/* As many as make the whole a little wider than tall, and leave the last row nearly full. */
static size_t count_columns(const Job *job)
{
    double width = 0, height = 0;
    for (size_t i = 0; i < job->count; i++) {
        const Grid *grid = &job->subjects[i].puzzle.grid;
        double side = MAX(grid->rows, grid->cols);
        width += MAX(0.5, grid->cols / side);
        height += 0.15 + grid->rows / side;
    }
    size_t columns =
        (size_t)clamp(ceil(sqrt(1.2 * (double)job->count * height / width)), 1, (double)job->count);
    size_t rows = (job->count + columns - 1) / columns;
    return (job->count + rows - 1) / rows;
}

static bool draw_card(const Table *table, size_t index, Page *page, Point corner, Error *error)
{
    const Job *job = table->job;
    const Subject *subject = &job->subjects[index];
    Card card = measure_card(table, subject);
    Scene scene = subject_scene(subject);
    flow_draw(&card.caption, page, corner);
    corner.y += table->heads[index / table->columns];
    double bottom = corner.y + card.board.height;
    card_draw_scale(page, subject, job->type,
                    (Box){corner.x, bottom, corner.x + card.width, bottom}, card.em);
    return card_draw_board(page, &scene, card.frame, corner, job->arena, error);
}

static bool draw_cards(const Table *table, Page *page, Error *error)
{
    Point corner = {table->margin, table->margin};
    flow_draw(&table->title, page, corner);
    corner.y += table->title.height;
    for (size_t i = 0; i < table->job->count; i++) {
        size_t row = i / table->columns, col = i % table->columns;
        if (!draw_card(table, i, page, corner, error))
            return false;
        corner.x += table->widths[col] + table->gap;
        if (col + 1 == table->columns)
            corner = (Point){table->margin,
                             corner.y + table->heads[row] + table->bodies[row] + table->gap};
    }
    return true;
}

static bool lay_out(Table *table, Error *error)
{
    const Job *job = table->job;
    table->columns = count_columns(job);
    table->rows = (job->count + table->columns - 1) / table->columns;
    table->widths = arena_zeroed(job->arena, table->columns + 2 * table->rows, sizeof(double));
    if (!table->widths)
        return FAIL_MEMORY(error);
    table->heads = table->widths + table->columns;
    table->bodies = table->heads + table->rows;
    return settle_size(table, error);
}

Page *figure_draw(const Job *job, Buffer *out, Error *error)
{
    Table table = {.job = job};
    if (!lay_out(&table, error))
        return NULL;
    Page *page = page_open(job->settings, table.size, job->type, job->arena, out, error);
    if (page && !draw_cards(&table, page, error)) {
        page_free(page);
        return NULL;
    }
    return page;
}
