#include "render/backend/surface.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "render/backend/printable.h"
#include "render/backend/show.h"

enum { MOST_BATCHED = 2048, MOST_TITLE_BYTES = 500 };

/* About what cairo needs to remember one of these, and to write it out. */
enum { RECTANGLE_BYTES = 200, SHAPE_BYTES = 1500 };

struct Page {
    Canvas canvas; /* first, so that each is the other */
    cairo_t *cairo;
    cairo_matrix_t upright; /* from the page's units */
    Frame frame;
    const Settings *settings;
    Typesetter *type;
    Buffer *out;
    size_t sheets_begun;
    bool failed;
    Budget *budget;
    size_t charged; /* to the budget, for the shapes that cairo keeps until a page is done */

    /* Rectangles of one ink are filled together, or viewers would show seams between them. */
    size_t batched;
    Ink batch_ink;
};

static void set_ink(Page *page, Ink ink)
{
    Colour colour = theme_colour(page->settings->theme, ink);
    cairo_set_source_rgb(page->cairo, colour.red / 255.0, colour.green / 255.0,
                         colour.blue / 255.0);
}

/* Whether there is memory for one more shape. */
static bool afford(Page *page, size_t bytes)
{
    if (page->settings->format == FORMAT_PNG)
        return true;
    page->failed = page->failed || !budget_take(page->budget, bytes);
    page->charged += page->failed ? 0 : bytes;
    return !page->failed;
}

static void refund(Page *page)
{
    budget_return(page->budget, page->charged);
    page->charged = 0;
}

static void end_batch(Page *page)
{
    if (page->batched) {
        set_ink(page, page->batch_ink);
        cairo_fill(page->cairo);
    }
    page->batched = 0;
}

/* The nearest edge between pixels, which keeps ruling sharp. */
static double snap(double squares, double origin, double cell)
{
    return (floor(origin + squares * cell + 0.501) - origin) / cell;
}

static void draw_rectangle(Canvas *canvas, Box box, Ink ink)
{
    Page *page = (Page *)canvas;
    Point origin = page->frame.origin;
    double cell = page->frame.cell;
    if (page->settings->format == FORMAT_PNG)
        box = (Box){snap(box.left, origin.x, cell), snap(box.top, origin.y, cell),
                    snap(box.right, origin.x, cell), snap(box.bottom, origin.y, cell)};
    if (!afford(page, page->batched && ink == page->batch_ink ? RECTANGLE_BYTES : SHAPE_BYTES))
        return;
    if (ink != page->batch_ink || page->batched == MOST_BATCHED)
        end_batch(page);
    cairo_rectangle(page->cairo, box.left, box.top, box_width(box), box_height(box));
    page->batch_ink = ink;
    page->batched++;
}

static void paint(Page *page, Pen pen)
{
    if (!afford(page, SHAPE_BYTES))
        pen = (Pen){0};
    if (pen.fill) {
        set_ink(page, pen.fill);
        cairo_fill_preserve(page->cairo);
    }
    if (pen.stroke) {
        set_ink(page, pen.stroke);
        cairo_set_line_width(page->cairo, pen.width);
        cairo_set_dash(page->cairo, (double[]){1.3 * pen.width, 2.5 * pen.width},
                       pen.dashed ? 2 : 0, 0);
        cairo_stroke_preserve(page->cairo);
    }
    cairo_new_path(page->cairo);
}

static void trace(Page *page, const Point *points, size_t count)
{
    end_batch(page);
    for (size_t i = 0; i < count; i++)
        cairo_line_to(page->cairo, points[i].x, points[i].y);
}

static void draw_polygon(Canvas *canvas, const Point *points, size_t count, Pen pen)
{
    Page *page = (Page *)canvas;
    trace(page, points, count);
    cairo_close_path(page->cairo);
    paint(page, pen);
}

static void draw_line(Canvas *canvas, const Point *points, size_t count, Pen pen)
{
    trace((Page *)canvas, points, count);
    paint((Page *)canvas, pen);
}

static void draw_circle(Canvas *canvas, Point centre, double radius, Pen pen)
{
    Page *page = (Page *)canvas;
    end_batch(page);
    cairo_arc(page->cairo, centre.x, centre.y, radius, 0, 2 * M_PI);
    cairo_close_path(page->cairo);
    paint(page, pen);
}

static void draw_label(Canvas *canvas, Box box, const char *text, Ink ink, Weight weight)
{
    Page *page = (Page *)canvas;
    end_batch(page);
    set_ink(page, ink);
    if (afford(page, SHAPE_BYTES))
        show_label(page->type, page->cairo, box, text,
                   weight == WEIGHT_BOLD ? FACE_BOLD : FACE_PLAIN);
}

Canvas *page_canvas(Page *page, Frame frame)
{
    end_batch(page);
    if (page->settings->format == FORMAT_PNG && frame.cell != 1) /* ruling runs along pixels */
        frame.origin = (Point){floor(frame.origin.x) + 0.5, floor(frame.origin.y) + 0.5};
    double along = frame.turned ? 0 : frame.cell, across = frame.cell - along;
    cairo_set_matrix(page->cairo, &page->upright);
    cairo_transform(page->cairo, &(cairo_matrix_t){along, -across, across, along, frame.origin.x,
                                                   frame.origin.y});
    page->frame = frame;
    page->canvas = (Canvas){
        frame.cell / frame.dot, draw_rectangle, draw_polygon, draw_line, draw_circle, draw_label};
    return &page->canvas;
}

static Canvas *whole_page(Page *page)
{
    return page_canvas(page, (Frame){.cell = 1, .dot = 1});
}

void page_fill(Page *page, Box box, Ink ink)
{
    draw_rectangle(whole_page(page), box, ink);
}

/* The clip is for heaps of accents, which can climb any distance from their line. */
void page_write(Page *page, const Block *block, Point top_left)
{
    whole_page(page);
    set_ink(page, block->ink ? block->ink : INK_TEXT);
    double spill = 0.35 * block->size;
    cairo_rectangle(page->cairo, floor(top_left.x - spill), floor(top_left.y - spill),
                    ceil(block->extent.width + 2 * spill), ceil(block->extent.height + 2 * spill));
    cairo_clip(page->cairo);
    page->failed |= !show_block(page->type, page->cairo, block, top_left);
    cairo_reset_clip(page->cairo);
}

static cairo_status_t append(void *out, const unsigned char *bytes, unsigned size)
{
    buffer_append(out, bytes, size);
    return ((Buffer *)out)->failed ? CAIRO_STATUS_NO_MEMORY : CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *create_png(Size size, Arena *arena)
{
    int width = (int)size.width, height = (int)size.height;
    unsigned char *pixels = arena_alloc(arena, (size_t)width * (size_t)height, PIXEL_BYTES);
    if (!pixels)
        return NULL;
    return cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_RGB24, width, height,
                                               width * PIXEL_BYTES);
}

static cairo_surface_t *create_svg(Size size, Buffer *out)
{
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(append, out, size.width, size.height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    return surface;
}

/* The date is fixed, so that the same input gives the same bytes. */
static cairo_surface_t *create_pdf(Page *page, Size size)
{
    double scale = page->settings->sheets ? 1 : POINTS_PER_PIXEL;
    cairo_matrix_init_scale(&page->upright, scale, scale);
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(
        append, page->out, size.width * scale, size.height * scale);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "1970-01-01T00:00:00Z");
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Hairpin");
    if (page->settings->title) {
        Buffer title = {0};
        words_printable(&title, page->settings->title, MOST_TITLE_BYTES);
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, buffer_text(&title));
        page->failed |= title.failed;
        buffer_free(&title);
    }
    return surface;
}

Page *page_open(const Settings *settings, Size size, Typesetter *type, Arena *arena, Buffer *out,
                Error *error)
{
    Page *page = malloc(sizeof *page);
    cairo_surface_t *surface = NULL;
    if (page) {
        *page = (Page){.settings = settings,
                       .type = type,
                       .out = out,
                       .budget = arena->budget,
                       .upright = {.xx = 1, .yy = 1}};
        surface = settings->format == FORMAT_PNG   ? create_png(size, arena)
                  : settings->format == FORMAT_SVG ? create_svg(size, out)
                                                   : create_pdf(page, size);
    }
    if (!surface) {
        free(page);
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    page->cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_set_line_cap(page->cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(page->cairo, CAIRO_LINE_JOIN_ROUND);
    if (!settings->sheets)
        page_fill(page, (Box){0, 0, size.width, size.height}, INK_PAPER);
    return page;
}

void page_begin_sheet(Page *page, Size size)
{
    end_batch(page);
    if (page->sheets_begun++)
        cairo_show_page(page->cairo);
    refund(page);
    cairo_pdf_surface_set_size(cairo_get_target(page->cairo), size.width, size.height);
}

Pixels page_pixels(Page *page)
{
    cairo_surface_t *surface = cairo_get_target(page->cairo);
    end_batch(page);
    cairo_surface_flush(surface);
    return (Pixels){(uint32_t *)cairo_image_surface_get_data(surface),
                    (size_t)cairo_image_surface_get_width(surface),
                    (size_t)cairo_image_surface_get_height(surface)};
}

bool page_save(Page *page, Error *error)
{
    cairo_surface_t *surface = cairo_get_target(page->cairo);
    end_batch(page);
    if (page->settings->format != FORMAT_PNG)
        cairo_surface_finish(surface);
    cairo_status_t status = cairo_status(page->cairo);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    if (page->failed || page->out->failed || status == CAIRO_STATUS_NO_MEMORY)
        return FAIL_MEMORY(error);
    if (status != CAIRO_STATUS_SUCCESS)
        return FAIL(error, ERROR_IO, "cannot draw: %s", cairo_status_to_string(status));
    return page->settings->format != FORMAT_PNG ||
           pixels_to_png(page_pixels(page), page->out, error);
}

void page_free(Page *page)
{
    if (!page)
        return;
    cairo_destroy(page->cairo);
    refund(page);
    free(page);
}
