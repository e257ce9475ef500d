/* All that is kept of a picture: how many pixels of each colour fall in each square, and a reduced
 * copy in which no line is lost. */
#ifndef TOOLS_TRACE_SCAN_H
#define TOOLS_TRACE_SCAN_H

#include "grid/model/grid.h"

typedef enum { SHADE_LIGHT, SHADE_DARK, SHADE_GREEN, SHADE_RED, SHADES } Shade;

enum { MID_GREY = 128, WHITE = 255 };

typedef struct {
    uint32_t pixels[SHADES];
} Patch;

/* No larger than the picture, so that every patch has a pixel. */
typedef struct {
    GridSize size;
    Patch *patches; /* row after row */
} ColourCounts;

/* Finer than the patches, and no larger than the picture. */
typedef struct {
    Grid cells;       /* green or red if any of a cell's pixels is; otherwise light, at first */
    uint8_t *darkest; /* the brightness of each cell's darkest other pixel */
} Sketch;

typedef struct {
    GridSize track_size;
    ColourCounts counts;
    Sketch sketch;
} Scan;

/* Where one row or column of pixels falls. */
typedef struct {
    int patch, cell;
} PixelPlace;

/* `picture` is in pixels. False if memory ran out; the caller frees the scan either way. */
bool scan_create(Scan *scan, GridSize picture, GridSize track);
void scan_free(Scan *scan);

/* Adds a pixel of red, green, blue and alpha, as it looks on white paper. */
void scan_add(const Scan *scan, PixelPlace row, PixelPlace col, const uint8_t rgba[4], bool invert);

static inline bool shade_is_mark(Shade shade)
{
    return shade == SHADE_GREEN || shade == SHADE_RED;
}

/* Which of `to` equal parts holds the centre of part `index` of `from`. */
static inline int rescale(uint32_t index, uint32_t from, int to)
{
    return (int)((2 * (uint64_t)index + 1) * (uint64_t)to / (2 * (uint64_t)from));
}

static inline Patch *colour_counts_at(const ColourCounts *counts, int row, int col)
{
    return &counts->patches[(size_t)row * (size_t)counts->size.cols + (size_t)col];
}

#endif
