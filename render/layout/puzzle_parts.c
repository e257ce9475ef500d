#include "render/layout/puzzle_parts.h"

#include "grid/draw/board.h"
#include "grid/draw/shapes.h"

static void add_answer(Flow *flow, const Subject *subject, double em)
{
    flow_add(flow, FLOW_RIGHT,
             (Block){.text = subject->answer,
                     .face = FACE_BOLD,
                     .ink = INK_PATH,
                     .size = em,
                     .least_size = 0.8 * em});
}

static void add_names(Flow *flow, const Subject *subject, double em)
{
    Block name = {.text = subject->name, .size = em, .least_size = 0.6 * em, .lines = 4};
    flow_add(flow, FLOW_BESIDE, name);
    name.text = subject->title;
    name.ink = subject->name ? INK_FAINT : INK_TEXT;
    flow_add(flow, FLOW_BESIDE, name);
    flow_add(flow, FLOW_BESIDE,
             (Block){.text = subject->rules, .ink = INK_FAINT, .size = 0.87 * em});
}

/* If one line is not enough, the answer keeps its place in the first, and the names go below. */
Flow card_caption(const Subject *subject, Typesetter *type, double width, double em)
{
    Flow heading = {.type = type, .width = width};
    flow_add(&heading, FLOW_BELOW,
             (Block){.text = subject->heading, .face = FACE_BOLD, .size = em});
    Flow flow = heading;
    add_names(&flow, subject, em);
    add_answer(&flow, subject, em);
    if (flow.line_start > 0 && *subject->answer) {
        flow = heading;
        add_answer(&flow, subject, em);
        add_names(&flow, subject, em);
    }
    flow_add(&flow, FLOW_BELOW,
             (Block){.text = subject->remark,
                     .ink = subject->faulty ? INK_FAULT : INK_TEXT,
                     .size = 0.87 * em});
    return flow;
}

Size card_board_size(const Grid *grid, Frame frame)
{
    Box bounds = board_bounds(grid, frame.cell / frame.dot);
    Size size = {box_width(bounds) * frame.cell, box_height(bounds) * frame.cell};
    return frame.turned ? (Size){size.height, size.width} : size;
}

bool card_draw_board(Page *page, const Scene *scene, Frame frame, Point top_left, Arena *arena,
                     Error *error)
{
    Box bounds = board_bounds(&scene->puzzle->grid, frame.cell / frame.dot);
    Point offset =
        frame.turned ? (Point){-bounds.top, bounds.right} : (Point){-bounds.left, -bounds.top};
    frame.origin = point_moved(top_left, offset, frame.cell);
    ArenaMark mark = arena_mark(arena);
    bool drawn = scene->puzzle->game->artist->draw(scene, page_canvas(page, frame), arena, error);
    arena_release(arena, mark);
    return drawn;
}

double card_scale_height(const Subject *subject, double em)
{
    return subject->heat.layers ? 3.2 * em : 0;
}

/* One swatch for each layer, or for each shade if the layers are more. */
static void draw_swatches(Page *page, const Heat *heat, Box bar)
{
    int64_t layers = (int64_t)heat->most - heat->least + 1, count = MIN(layers, HEAT_SHADES);
    for (int64_t i = 0; i < count; i++) {
        int32_t layer = heat->least + (int32_t)(i * (layers - 1) / MAX(1, count - 1));
        Box swatch = bar;
        swatch.left += box_width(bar) * (double)i / (double)count;
        page_fill(page, swatch, heat_ink(heat, layer));
    }
}

/* The first layer, the last, and round numbers that keep clear of them. */
static void draw_ticks(Page *page, const Heat *heat, Box bar, double em)
{
    double swatch = box_width(bar) / (heat->most - heat->least + 1), height = 0.55 * em;
    double needed = height * ((double)sketch_digits((uint64_t)heat->most) + 0.7) / swatch;
    int32_t stride = (int32_t)sketch_round_stride(needed);
    Canvas *canvas = page_canvas(page, (Frame){.cell = 1, .dot = 1});
    for (int32_t layer = heat->least; layer <= heat->most; layer++) {
        bool is_clear = MIN(layer - heat->least, heat->most - layer) >= needed;
        if (layer != heat->least && layer != heat->most && (layer % stride || !is_clear))
            continue;
        Point centre = {bar.left + swatch * (layer - heat->least + 0.5), bar.bottom + height};
        sketch_number(canvas, centre, height, (uint64_t)layer, INK_TEXT, WEIGHT_PLAIN);
    }
}

void card_draw_scale(Page *page, const Subject *subject, Typesetter *type, Box box, double em)
{
    const Heat *heat = &subject->heat;
    if (!heat->layers)
        return;
    Block words = {.text = subject_artist(subject)->heat_meaning,
                   .ink = INK_FAINT,
                   .size = 0.8 * em,
                   .least_size = 0.5 * em,
                   .lines = 1};
    type_fit(type, &words, box_width(box));
    double overhang = 0.3 * em * (double)sketch_digits((uint64_t)heat->most);
    double width =
        MIN(MIN(30, 2.0 * (heat->most - heat->least + 1)) * em, box_width(box) - 2 * overhang);
    Point middle = {box_centre(box).x, box.top + 0.55 * em};
    Box bar = box_around(middle, width, 0.8 * em);
    page_fill(page, box_grown(bar, em / 15), INK_EDGE);
    draw_swatches(page, heat, bar);
    draw_ticks(page, heat, bar, em);
    page_write(page, &words, (Point){middle.x - words.extent.width / 2, box.top + 2.1 * em});
}
