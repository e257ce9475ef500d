/* A few texts set one after another in a column, side by side where they fit. If the first runs
 * from right to left, so does the whole. */
#ifndef RENDER_BACKEND_TEXT_FLOW_H
#define RENDER_BACKEND_TEXT_FLOW_H

#include "render/backend/surface.h"

enum { FLOW_MAX_BLOCKS = 14 };

typedef enum {
    FLOW_BELOW,
    FLOW_BESIDE, /* if it fits */
    FLOW_RIGHT,  /* likewise, at the end of the line */
} Joint;

/* `Flow flow = {.type = type, .width = 100}` is empty. */
typedef struct {
    Typesetter *type;
    double width, height;
    double needed_width; /* the least that would hold the same lines */
    Block blocks[FLOW_MAX_BLOCKS];
    Point places[FLOW_MAX_BLOCKS];
    size_t count;
    size_t line_start; /* the first block of the last line */
    double line_top;
} Flow;

/* The text is borrowed; a NULL or empty one is left out. */
void flow_add(Flow *flow, Joint joint, Block block);

/* A short name, and a text that hangs beside it. They stay together. */
void flow_add_pair(Flow *flow, Joint joint, Block name, Block value);

static inline bool flow_is_mirrored(const Flow *flow)
{
    return flow->count && flow->blocks[0].right_to_left;
}

void flow_draw(const Flow *flow, Surface *surface, Point top_left);

#endif
