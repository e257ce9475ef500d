/* The line that a road or a circuit follows: a chain of evenly spaced control points, each with the
 * width of the road there. It never bends too sharply and never comes near itself. */
#ifndef GRID_GAMES_RACE_STYLES_CENTRELINE_CENTRELINE_H
#define GRID_GAMES_RACE_STYLES_CENTRELINE_CENTRELINE_H

#include "grid/games/race/styles/cuts.h"

/* The sharpest bend at one point, as an angle. */
enum { SHARPEST_TURN = 11 };

/* What lies within `radius` of a rectangle, which may be a line or a point. */
typedef struct {
    FixedPoint low, high;
    int radius;
} Hill;

enum { MAX_HILLS = 2 };

/* The scale that a centreline is drawn at, in units. */
typedef struct {
    int stride;      /* from one point to the next */
    int thin, thick; /* the least and the greatest radius of a point */
    int verge;       /* the least off-road between two stretches */
    int samples;     /* discs of the smooth curve for each control point */
} Gauge;

typedef struct {
    Cuts cuts;
    GridSize size;
    Gauge gauge;
    bool closed;
    Hill hills[MAX_HILLS]; /* that no point may stand on */
    int head, tail; /* samples that are left unpaved before the start, and after the finish */
    int count, capacity;
    Disc points[];
} Centreline;

int race_centreline_length(const Centreline *line);

/* Indices wrap around, whether the centreline is closed or not. */
static inline Disc *centreline_point(Centreline *line, int index)
{
    return &line->points[(index + line->count) % line->count];
}

/* Whether a point lies on the grid, bends gently, and keeps clear of all that are not beside it. */
bool race_centreline_point_fits(const Centreline *line, int index);

/* False if one of some consecutive points would not fit, as far as can be told before they are put
 * into the line. That is most of those that do not, and far cheaper to find out. */
bool race_centreline_might_fit(const Centreline *line, const Disc *points, int count);

/* Whether a point keeps clear of all that are not beside it. The point may be the one just past the
 * end of an open centreline. */
bool race_centreline_keeps_clear(const Centreline *line, int index);

/* How fast a racer could arrive at a point: the squares that he gains along a row or a column over
 * the last RUN_UP squares of the centreline before it. */
enum { RUN_UP = 25 };
int race_centreline_run_up(Centreline *line, int index);

/* A radius near that of a neighbour. */
int race_centreline_next_radius(const Centreline *line, int radius, Random *random);

/* How far inside the outermost squares' centres the middle of a point must lie. */
static inline int centreline_margin(const Centreline *line, int radius)
{
    return MIN(line->size.rows, line->size.cols) >= FRAMED_SIDE ? radius : radius - UNIT;
}

void race_centreline_reverse(Centreline *line);

/* Makes another point of a closed centreline its first. */
void race_centreline_rotate(Centreline *line, int first);

/* The corners of the least rectangle around some points and their margins. */
typedef struct {
    FixedPoint low, high;
} Extent;

static inline Extent extent_with(Extent extent, const Centreline *line, Disc point)
{
    const int margin = centreline_margin(line, point.radius);
    return (Extent){
        {MIN(extent.low.row, point.at.row - margin), MIN(extent.low.col, point.at.col - margin)},
        {MAX(extent.high.row, point.at.row + margin), MAX(extent.high.col, point.at.col + margin)}};
}

Extent race_centreline_extent(const Centreline *line);

/* Moves the centreline to the middle of the grid. */
void race_centreline_centre(Centreline *line);

#endif
