/* Where the parts of a frame stand: title, caption, counters, board and legend, from top to bottom.
 * It is measured once, with room for the widest of every frame, so that nothing jumps. */
#ifndef RENDER_FRAMES_FRAME_LAYOUT_H
#define RENDER_FRAMES_FRAME_LAYOUT_H

#include "render/backend/text_flow.h"
#include "render/frames/sequence.h"

/* A label with a figure after it, or a sample with its meaning after it. */
typedef struct {
    Block words; /* with no text, the entry is left out */
    Rect box;
} FrameEntry;

typedef struct {
    const RenderJob *job;
    const Sequence *sequence;
    Size size;
    double em, margin;
    Flow title, caption;
    double caption_top;
    FrameEntry counters[MAX_COUNTERS];
    Frame board;
    FrameLegend legend;
    FrameEntry symbols[MAX_LEGEND_SYMBOLS];
} FrameLayout;

/* Fails if the frames would be too large. The job and the sequence are borrowed. */
bool frame_layout_create(FrameLayout *layout, const RenderJob *job, const Sequence *sequence,
                         Error *error);

/* What is the same in every frame, and what one frame adds to that. */
void frame_draw_backdrop(const FrameLayout *layout, Surface *surface);
bool frame_draw(const FrameLayout *layout, size_t frame, Surface *surface, Error *error);

#endif
