/* One puzzle's share of a sheet: its caption, its board, and blanks to fill in or their answers. */
#ifndef RENDER_SLOT_H
#define RENDER_SLOT_H

#include "render/card.h"
#include "render/job.h"

typedef struct {
    const Job *job;
    const Subject *subject;
    Size size;
    double em;
    Flow caption, key;
    Frame frame;
    bool path_is_elsewhere; /* since it is too long for this place */
} Slot;

Slot slot_measure(const Job *job, const Subject *subject, Size size);

/* Gives grids of one size the same squares, unless that would shrink them much. */
void slot_match(Slot *slots, size_t count);

bool slot_draw(const Slot *slot, Page *page, Point corner, Error *error);

/* Roughly the side of a square in a slot of this size, without setting any text. */
double slot_estimate_cell(const Job *job, const Subject *subject, Size size);

#endif
