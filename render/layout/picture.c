/* Every puzzle's parts are measured, and each row and column of the table takes the largest. If the
 * whole is past a limit, a binary search finds the largest squares that fit. */
#include "render/layout/picture.h"

#include <math.h>
#include <stdio.h>

#include "grid/draw/board.h"
#include "render/layout/puzzle_parts.h"

/* In pixels. */
enum {
    EM = 15,
    CAPTION_EMS = 18,
    LONG_CAPTION_EMS = 30,
    SHEET_SIDE = 3400,
    MAX_VECTOR_SIDE = 1 << 22
};

/* The most that the pixels of one picture may take, whatever --max-memory says. */
#define MAX_BYTES ((size_t)1 << 30)

/* The puzzles stand in a table, row after row. */
typedef struct {
    const RenderJob *job;
    int max_cell; /* for every puzzle */
    size_t columns, rows;
    double *widths, *heads, *bodies; /* the largest in each column or row */
    double margin, gap;
    Flow title;
    Size size;
} ContactSheet;

typedef struct {
    Figure figure;
    double em;
    Size board; /* of the whole figure */
    Flow caption;
    double width;
    double head, body; /* the heights of the caption, and of the rest */
} PuzzleParts;

/* Small grids get large squares. Middling ones grow rather than lose their numbers. */
static int cell_alone(const Grid *grid)
{
    int side = MAX(grid->rows, grid->cols);
    int largest = MIN(96, MAX(48, 480 / side));
    return MAX(1, MAX(MIN(960 / side, largest), MIN(24, 2048 / side)));
}

/* Panels are smaller than a board alone, but not so small that they lose numbers. */
static int choose_cell(const ContactSheet *table, const PreparedPuzzle *prepared)
{
    const Grid *grid = &prepared->puzzle.grid;
    int side = MAX(grid->rows, grid->cols), cell = table->job->settings->cell;
    if (cell == 0 && table->job->settings->bare)
        cell = MIN(cell_alone(grid), MIN_BARE_LETTERED_CELL);
    if (cell == 0 && table->job->count == 1) {
        cell = cell_alone(grid);
        if (prepared->storyboard.count)
            cell = MAX(cell * 3 / 4, MIN(cell, 24));
    }
    if (cell == 0)
        cell = MIN(
            40, MAX(1, (int)clamp((double)SHEET_SIDE / (double)table->columns, 150, 720) / side));
    return MIN(cell, table->max_cell);
}

/* So many that a table of things of this shape is a little wider than tall, with its last row
 * nearly full. */
static size_t count_columns(size_t count, Size shape)
{
    size_t columns = (size_t)clamp(ceil(sqrt(1.2 * (double)count * shape.height / shape.width)), 1,
                                   (double)count);
    size_t rows = (count + columns - 1) / columns;
    return (count + rows - 1) / rows;
}

static Size board_shape(const Grid *grid)
{
    double side = MAX(grid->rows, grid->cols);
    return (Size){MAX(0.5, grid->cols / side), 0.15 + grid->rows / side};
}

static size_t panel_columns(const PreparedPuzzle *prepared)
{
    return count_columns(prepared_boards(prepared), board_shape(&prepared->puzzle.grid));
}

/* The caption ends where the grid does, unless it needs more width, which it gets up to a point. */
static Flow fit_caption(const ContactSheet *table, const PreparedPuzzle *prepared,
                        const PuzzleParts *parts)
{
    const Grid *grid = &prepared->puzzle.grid;
    Typesetter *type = table->job->type;
    Rect field = board_field(grid, parts->figure.frame.cell / parts->figure.frame.dot);
    double width = parts->board.width - (field.right - grid->cols) * parts->figure.frame.cell;
    double wide = (*prepared->received ? LONG_CAPTION_EMS : CAPTION_EMS) * parts->em;
    if (width < wide && prepared->heat.distances)
        width = wide;
    else if (width < wide)
        width = MAX(width, parts_caption(prepared, type, wide, parts->em).needed_width + 1);
    return parts_caption(prepared, type, width, parts->em);
}

/* A large picture of small squares is seen from afar, so its lines and letters grow with it. */
static PuzzleParts measure_parts(const ContactSheet *table, const PreparedPuzzle *prepared)
{
    const Grid *grid = &prepared->puzzle.grid;
    Frame frame = {.cell = choose_cell(table, prepared), .dot = 1};
    if (table->job->settings->bare)
        return (PuzzleParts){.figure.frame = frame,
                             .width = grid->cols * frame.cell,
                             .body = grid->rows * frame.cell};
    double side = frame.cell * sqrt((double)grid_area(grid));
    if (frame.cell < 6)
        frame.dot = clamp(floor(side / 900), 1, 4);
    PuzzleParts parts = {.em = round(EM * MAX(frame.dot, MAX(side / 1200, frame.cell / 96)))};
    parts.figure = (Figure){frame, panel_columns(prepared), 0.87 * parts.em};
    parts.board = parts_figure_size(prepared, parts.figure);
    parts.caption = fit_caption(table, prepared, &parts);
    parts.width = ceil(MAX(parts.board.width, parts.caption.width));
    parts.head = ceil(parts.caption.height + 0.7 * parts.em);
    parts.body = ceil(parts.board.height + parts_scale_height(prepared, parts.em));
    return parts;
}

static double add_up(const double *lengths, size_t count, double gap)
{
    double sum = -gap;
    for (size_t i = 0; i < count; i++)
        sum += lengths[i] + gap;
    return sum;
}

static void measure(ContactSheet *table)
{
    const RenderJob *job = table->job;
    double em = 0;
    for (size_t i = 0; i < job->count; i++) {
        PuzzleParts parts = measure_parts(table, &job->puzzles[i]);
        size_t row = i / table->columns, col = i % table->columns;
        table->widths[col] = MAX(parts.width, row ? table->widths[col] : 0);
        table->heads[row] = MAX(parts.head, col ? table->heads[row] : 0);
        table->bodies[row] = MAX(parts.body, col ? table->bodies[row] : 0);
        em = MAX(em, parts.em);
    }
    table->gap = round(1.6 * em);
    table->margin = job->settings->format == FORMAT_PNG || job->settings->bare ? em : 2;
    double width = add_up(table->widths, table->columns, table->gap);
    double title_em = round(MAX(1.35 * em, width / 100));
    table->title = (Flow){.type = job->type, .width = width};
    flow_add(&table->title, FLOW_BELOW,
             (Block){.text = job->settings->title,
                     .face = FACE_BOLD,
                     .size = title_em,
                     .min_size = 0.5 * title_em,
                     .lines = 3});
    if (table->title.count)
        table->title.height = ceil(table->title.height + 0.5 * title_em);
    double height = table->title.height + add_up(table->heads, table->rows, 0) +
                    add_up(table->bodies, table->rows, table->gap);
    table->size = (Size){width + 2 * table->margin, height + 2 * table->margin};
}

/* The drawing needs some memory beside the pixels. */
static size_t max_pixel_bytes(const Settings *settings)
{
    return MIN(MAX_BYTES, settings->memory / 2);
}

static double max_side(const Settings *settings)
{
    return settings->format == FORMAT_PNG ? SURFACE_MAX_PIXELS : MAX_VECTOR_SIDE;
}

static bool is_too_long(const ContactSheet *table)
{
    return MAX(table->size.width, table->size.height) > max_side(table->job->settings);
}

static bool fits(ContactSheet *table, int max_cell)
{
    const Settings *settings = table->job->settings;
    table->max_cell = max_cell;
    measure(table);
    double bytes = table->size.width * table->size.height * PIXEL_BYTES;
    return !is_too_long(table) &&
           (settings->format != FORMAT_PNG || bytes <= (double)max_pixel_bytes(settings));
}

/* 0 if there is none. */
static int largest_fitting_cell(ContactSheet *table)
{
    int good = 0, bad = MAX_CELL;
    while (bad - good > 1) {
        int middle = (good + bad) / 2;
        *(fits(table, middle) ? &good : &bad) = middle;
    }
    return good;
}

/* A cell that we chose gives way; one that the user chose does not. */
static bool settle_size(ContactSheet *table, Error *error)
{
    const Settings *settings = table->job->settings;
    if (fits(table, MAX_CELL))
        return true;
    char limit[80], advice[80];
    Size wanted = table->size;
    if (is_too_long(table))
        snprintf(limit, sizeof limit, "%.0f pixels a side", max_side(settings));
    else
        snprintf(limit, sizeof limit, "%.4g MiB of pixels%s",
                 (double)max_pixel_bytes(settings) / (1 << 20),
                 max_pixel_bytes(settings) < MAX_BYTES ? " that --max-memory sets" : "");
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

static size_t puzzle_columns(const RenderJob *job)
{
    Size sum = {0, 0};
    for (const PreparedPuzzle *prepared = job->puzzles; prepared < job->puzzles + job->count;
         prepared++) {
        const Size shape = board_shape(&prepared->puzzle.grid);
        const double columns = (double)panel_columns(prepared);
        sum.width += shape.width * columns;
        sum.height += shape.height * ceil((double)prepared_boards(prepared) / columns);
    }
    return count_columns(job->count, sum);
}

static bool draw_parts(const ContactSheet *table, size_t index, Surface *surface, Point corner,
                       Error *error)
{
    const RenderJob *job = table->job;
    const PreparedPuzzle *prepared = &job->puzzles[index];
    PuzzleParts parts = measure_parts(table, prepared);
    if (job->settings->bare) {
        prepared_artist(prepared)->draw_bare(&prepared->puzzle.grid,
                                             surface_canvas(surface, parts.figure.frame));
        return true;
    }
    flow_draw(&parts.caption, surface, corner);
    corner.y += table->heads[index / table->columns];
    double bottom = corner.y + parts.board.height;
    parts_draw_scale(surface, prepared, job,
                     (Rect){corner.x, bottom, corner.x + parts.width, bottom}, parts.em);
    return parts_draw_figure(surface, prepared, job, parts.figure, corner, error);
}

static bool draw_table(const ContactSheet *table, Surface *surface, Error *error)
{
    Point corner = {table->margin, table->margin};
    flow_draw(&table->title, surface, corner);
    corner.y += table->title.height;
    for (size_t i = 0; i < table->job->count; i++) {
        size_t row = i / table->columns, col = i % table->columns;
        if (!draw_parts(table, i, surface, corner, error))
            return false;
        corner.x += table->widths[col] + table->gap;
        if (col + 1 == table->columns)
            corner = (Point){table->margin,
                             corner.y + table->heads[row] + table->bodies[row] + table->gap};
    }
    return true;
}

static bool lay_out(ContactSheet *table, Error *error)
{
    const RenderJob *job = table->job;
    table->columns = puzzle_columns(job);
    table->rows = (job->count + table->columns - 1) / table->columns;
    table->widths = arena_zeroed(job->arena, table->columns + 2 * table->rows, sizeof(double));
    if (!table->widths)
        return FAIL_MEMORY(error);
    table->heads = table->widths + table->columns;
    table->bodies = table->heads + table->rows;
    return settle_size(table, error);
}

Surface *picture_draw(const RenderJob *job, Buffer *out, Error *error)
{
    ContactSheet table = {.job = job};
    if (!lay_out(&table, error))
        return NULL;
    Surface *surface = surface_open(job->settings, table.size, job->type, job->arena, out, error);
    if (surface && !draw_table(&table, surface, error)) {
        surface_free(surface);
        return NULL;
    }
    return surface;
}
