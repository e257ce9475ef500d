/* Blobs that keep apart, scattered over the grid: the rocks of a field, or the islands of a sea. */
#ifndef GRID_GAMES_RACE_STYLES_SCATTER_H
#define GRID_GAMES_RACE_STYLES_SCATTER_H

#include "grid/games/race/styles/cuts.h"

/* Lengths are in units. */
typedef struct {
    bool blobs_are_road;
    int small, large; /* the least and the greatest radius of a lobe */
    int near, far;    /* a new blob keeps a distance between these from the others */
    int reach;        /* the greatest length of a blob, between the centres of its ends */
    int wiggle;       /* the greatest angle by which it bends at a lobe */
} Terrain;

enum { NO_BLOB = -1 };

/* A blob is a row of lobes. */
typedef struct {
    Disc disc;
    int blob;
} Lobe;

/* A start or finish line, which stops short where the road does. */
typedef struct {
    FixedPoint at;
    bool upright;
    int length; /* in squares */
} Gate;

typedef struct {
    Cuts cuts;
    GridSize size;
    Terrain terrain;
    Gate start, finish;
    int delay; /* the steps that the rocks of a field should cost a racer */
    int blobs; /* that were ever made */
    int count, capacity;
    Lobe lobes[];
} Scatter;

/* The length that stands for one square of the usual grid. */
int race_scatter_scale(GridSize size);

StyleLimits race_scatter_limits(const Recipe *recipe, Terrain terrain);

/* Empties the plan, and puts the gates in opposite corners, or as far apart as the recipe wants. */
void race_scatter_begin(GenContext *context, Terrain terrain);

/* Whether a disc, whose radius is positive, would touch no blob but `own`. */
bool race_scatter_is_clear(const Scatter *scatter, Disc disc, int own);

/* Shrinks a lobe until it keeps `gap` from the other blobs; false if it would be too small. */
bool race_scatter_squeeze_in(const Scatter *scatter, Disc *disc, int own, int gap);

/* Adds a blob that begins with this lobe. */
void race_scatter_add_blob(Scatter *scatter, Disc first, Random *random);

/* Adds a blob at this place, if there is room. */
void race_scatter_throw(Scatter *scatter, FixedPoint at, Random *random);

/* Adds blobs until there is little room left. */
void race_scatter_fill(Scatter *scatter, Random *random);

/* The lobe whose edge is nearest, or that a point lies deepest in. There must be one. */
Lobe *race_scatter_nearest(Scatter *scatter, FixedPoint at);

/* A Style's `paint`. */
bool race_scatter_paint(GenContext *context);

#endif
