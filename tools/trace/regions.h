/* The connected regions of each shade in a picture, and how they lie around its marks. */
#ifndef TOOLS_TRACE_REGIONS_H
#define TOOLS_TRACE_REGIONS_H

#include "tools/trace/scan.h"

/* To the four neighbours across a cell's sides, and then to those across its corners. */
enum { CELL_SIDES = 4, CELL_NEIGHBOURS = 8 };
extern const Square neighbour_steps[CELL_NEIGHBOURS];

static inline Square neighbour_of(Square cell, size_t which)
{
    return (Square){cell.row + neighbour_steps[which].row, cell.col + neighbour_steps[which].col};
}

/* The unit of Region.view. */
enum { FULL_TURN = 360 };

typedef struct {
    Shade shade;
    size_t area;
    Square min, max; /* the corners of its bounding box */
    bool is_speck;   /* far smaller than the largest region of its shade */
    bool is_margin;  /* it holds over a quarter of the picture's edge, as a background does */

    /* For green and red: the angle that it takes up, seen from the middle of the marks it touches.
     */
    double view[SHADES];
} Region;

typedef struct {
    uint32_t *labels; /* for each cell, the index of its region */
    Region *items;
    size_t count, capacity;
} Regions;

/* `shades` holds a Shade in each cell. False if memory ran out; the caller frees them either way.
 */
bool regions_find(const Grid *shades, Regions *regions);
void regions_free(Regions *regions);

#endif
