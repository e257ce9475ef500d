/* A surface to draw on, in any format: the Canvas that games are handed, over cairo. */
#ifndef RENDER_BACKEND_SURFACE_H
#define RENDER_BACKEND_SURFACE_H

#include "render/backend/png.h"
#include "render/backend/typeset.h"
#include "render/settings.h"

/* cairo's limit for a picture made of pixels. */
enum { PAGE_MOST_PIXELS = 32767 };

#define POINTS_PER_PIXEL 0.75

/* In points: a printer shows finer detail than a screen. */
#define SHEET_DOT 0.5

/* Pictures are measured in pixels, of which an inch has 96, and sheets in points. */
typedef struct Page Page;

/* Where a canvas lies on the page. */
typedef struct {
    Point origin;
    double cell;
    double dot;  /* see Canvas.cell */
    bool turned; /* a quarter turn to the left */
} Frame;

/* A PNG's pixels come from the arena. The file goes to `out`, at the latest in page_save. */
Page *page_open(const Settings *settings, Size size, Typesetter *type, Arena *arena, Buffer *out,
                Error *error);
bool page_save(Page *page, Error *error);
void page_free(Page *page);

/* Begins a sheet, the first one too. */
void page_begin_sheet(Page *page, Size size);

/* Good until the next call of any function here. */
Canvas *page_canvas(Page *page, Frame frame);

void page_fill(Page *page, Box box, Ink ink);
void page_write(Page *page, const Block *block, Point top_left);

/* What has been drawn on a PNG. */
Pixels page_pixels(Page *page);

#endif
