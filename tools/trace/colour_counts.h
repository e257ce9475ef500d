/* How many pixels of each colour fall in each square. */
#ifndef TOOLS_TRACE_COLOUR_COUNTS_H
#define TOOLS_TRACE_COLOUR_COUNTS_H

#include "grid/model/grid.h"

typedef enum { SHADE_LIGHT, SHADE_DARK, SHADE_GREEN, SHADE_RED, SHADES } Shade;

typedef struct {
    uint32_t pixels[SHADES];
} Patch;

/* No larger than the picture, so that every patch has a pixel. */
typedef struct {
    GridSize size;
    Patch *patches; /* row after row */
} ColourCounts;

/* What a pixel of red, green, blue and alpha looks like on white paper. */
Shade shade_of(const uint8_t rgba[4]);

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
