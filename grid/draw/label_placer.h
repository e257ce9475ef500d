/* Finds room on a picture for labels, so that none covers another and few cover a line. */
#ifndef GRID_DRAW_LABEL_PLACER_H
#define GRID_DRAW_LABEL_PLACER_H

#include "grid/draw/shapes.h"

/* All that lies within `radius` of a box: a disc, a pill, or the box itself. */
typedef struct {
    Box core;
    double radius;
} Blot;

/* How far a label may stray from its place, in radii. */
enum { ROOM_NEAR = 2, ROOM_FAR = 10 };

typedef struct Claim Claim;

typedef struct {
    Arena *arena;
    Box field;
    double grain;    /* lines are remembered to this precision */
    int rows, cols;  /* of grains */
    uint8_t *lined;  /* for each grain, whether a line crosses it */
    Claim **buckets; /* for each block of grains, the blots that reach into it */
    bool failed;     /* the arena ran out: check this once, at the end */
} Room;

static inline Blot blot_disc(Point centre, double radius)
{
    return (Blot){box_around(centre, 0, 0), radius};
}

static inline bool blot_holds(Blot blot, Point point)
{
    return boxes_within(blot.core, box_around(point, 0, 0), blot.radius);
}

/* For labels of about this radius, in a field whose top left is 0,0. */
bool room_create(Room *room, Box field, double radius, Arena *arena);

/* Nothing may cover a blot that is claimed. A line may be covered, if no better place is near. */
void room_claim(Room *room, Blot blot);
void room_add_line(Room *room, Point from, Point to);

bool room_is_free(const Room *room, Blot blot);
bool room_has_line(const Room *room, Blot blot);

/* The radius of the claimed blot that holds this point, or 0. */
double room_taken_at(const Room *room, Point point);

/* Moves the blot to the best free place, up to about `reach` times its radius away, and claims
 * that. False if there is none. */
bool room_settle(Room *room, Blot *blot, double reach);

#endif
