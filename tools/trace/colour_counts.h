/* How many pixels of each colour fall in each square. */
#ifndef TOOLS_TRACE_COLOUR_COUNTS_H
#define TOOLS_TRACE_COLOUR_COUNTS_H

#include "grid/model/grid.h"

typedef enum { INK_LIGHT, INK_DARK, INK_GREEN, INK_RED, INKS } Ink;

typedef struct {
    uint32_t pixels[INKS];
} Patch;

/* No larger than the picture, so that every patch has a pixel. */
typedef struct {
    GridSize size;
    Patch *patches; /* row after row */
} Tally;

/* What a pixel of red, green, blue and alpha looks like on white paper. */
Ink ink_of(const uint8_t rgba[4]);

/* Which of `to` equal parts holds the centre of part `index` of `from`. */
static inline int rescale(uint32_t index, uint32_t from, int to)
{
    return (int)((2 * (uint64_t)index + 1) * (uint64_t)to / (2 * (uint64_t)from));
}

static inline Patch *tally_at(const Tally *tally, int row, int col)
{
    return &tally->patches[(size_t)row * (size_t)tally->size.cols + (size_t)col];
}

#endif
