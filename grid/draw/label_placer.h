/* Finds places on a picture for labels, so that none covers another and few cover a line. */
#ifndef GRID_DRAW_LABEL_PLACER_H
#define GRID_DRAW_LABEL_PLACER_H

#include "grid/base/arena.h"
#include "grid/draw/shapes.h"

/* All that lies within `radius` of a box: a disc, a pill, or the box itself. */
typedef struct {
    Rect core;
    double radius;
} Footprint;

/* How far a label may stray from its place, in radii. */
enum { LABEL_NEAR = 2, LABEL_FAR = 10 };

typedef struct Reservation Reservation;

typedef struct {
    Arena *arena;
    Rect field;
    double grain;          /* lines are remembered to this precision */
    int rows, cols;        /* of grains */
    uint8_t *lined;        /* for each grain, whether a line crosses it */
    Reservation **buckets; /* for each block of grains, the footprints that reach into it */
    bool failed;           /* the arena ran out: check this once, at the end */
} LabelPlacer;

static inline Footprint footprint_disc(Point centre, double radius)
{
    return (Footprint){rect_around(centre, 0, 0), radius};
}

static inline Footprint footprint_letter(Point centre, double height)
{
    return (Footprint){shape_letter_box(centre, height), 0.005};
}

static inline bool footprint_holds(Footprint footprint, Point point)
{
    return rects_within(footprint.core, rect_around(point, 0, 0), footprint.radius);
}

/* For labels of about this radius, in a field whose top left is 0,0. */
bool placer_create(LabelPlacer *placer, Rect field, double radius, Arena *arena);

/* Nothing may cover a footprint that is claimed. A line may be covered, if no better place is near.
 */
void placer_claim(LabelPlacer *placer, Footprint footprint);
void placer_add_line(LabelPlacer *placer, Point from, Point to);

bool placer_is_free(const LabelPlacer *placer, Footprint footprint);
bool placer_has_line(const LabelPlacer *placer, Footprint footprint);

/* The radius of the claimed footprint that holds this point, or 0. */
double placer_taken_at(const LabelPlacer *placer, Point point);

/* Moves the footprint to the best free place, up to about `reach` times its radius away, and claims
 * that. False if there is none. */
bool placer_settle(LabelPlacer *placer, Footprint *footprint, double reach);

#endif
