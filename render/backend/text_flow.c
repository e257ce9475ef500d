#include "render/backend/text_flow.h"

#include <assert.h>

/* In ems. */
static const double GAP_BESIDE = 0.8, GAP_BELOW = 0.2;

static void align_baselines(Flow *flow)
{
    double baseline = 0;
    for (size_t i = flow->line_start; i < flow->count; i++)
        baseline = MAX(baseline, flow->blocks[i].baseline);
    for (size_t i = flow->line_start; i < flow->count; i++) {
        flow->places[i].y = flow->line_top + baseline - flow->blocks[i].baseline;
        flow->height = MAX(flow->height, flow->places[i].y + flow->blocks[i].extent.height);
    }
}

/* Where a thing of this width starts, which may be on a new line. */
static double find_place(Flow *flow, Joint joint, double width, double gap, double em)
{
    double left = 0, rightmost = flow->width - width;
    if (flow->count) {
        size_t last = flow->count - 1;
        left = flow->places[last].x + flow->blocks[last].extent.width + gap * em;
    }
    bool fits = flow->count == 0 || (joint != FLOW_BELOW && left <= rightmost);
    flow->needed_width = MAX(flow->needed_width, (fits ? left : 0) + width);
    if (fits)
        return joint == FLOW_RIGHT ? rightmost : left;
    flow->line_start = flow->count;
    flow->line_top = flow->height + GAP_BELOW * em;
    return 0;
}

static void append(Flow *flow, Block block, double left)
{
    assert(flow->count < FLOW_MAX_BLOCKS);
    flow->places[flow->count].x = left;
    flow->blocks[flow->count++] = block;
    align_baselines(flow);
}

void flow_add(Flow *flow, Joint joint, Block block)
{
    if (!block.text || !*block.text)
        return;
    typeset_fit(flow->type, &block, flow->width);
    append(flow, block, find_place(flow, joint, block.extent.width, GAP_BESIDE, block.size));
}

void flow_add_pair(Flow *flow, Joint joint, Block name, Block value)
{
    typeset_fit(flow->type, &name, 0.45 * flow->width);
    double indent = name.extent.width + GAP_BESIDE * name.size;
    typeset_fit(flow->type, &value, flow->width - indent);
    double left = find_place(flow, joint, indent + value.extent.width, 2.5 * GAP_BESIDE, name.size);
    append(flow, name, left);
    append(flow, value, left + indent);
}

void flow_draw(const Flow *flow, Surface *surface, Point top_left)
{
    for (size_t i = 0; i < flow->count; i++) {
        Point place = flow->places[i];
        if (flow_is_mirrored(flow))
            place.x = flow->width - place.x - flow->blocks[i].extent.width;
        surface_write(surface, &flow->blocks[i], point_moved(top_left, place, 1));
    }
}
