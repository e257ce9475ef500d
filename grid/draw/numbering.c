#include "grid/draw/numbering.h"

#include "grid/draw/board.h"

/* In dots. With squares of FULL_CELL and more, every number is wanted. */
enum { LEAST_RADIUS = 8, FULL_CELL = 20, LEAST_HEAT_HEIGHT = 6 };

/* So many never crowd a picture. */
enum { FEW_BADGES = 30 };

/* Badges are to lie apart along the path, and to leave most of the picture to be seen. */
static size_t choose_stride(const Numbering *numbering, double length)
{
    if (numbering->canvas->cell >= FULL_CELL || numbering->last < 2)
        return 1;
    Box field = numbering->room.field;
    double radius = numbering->radius, last = (double)numbering->last;
    double width = radius * MAX(2, 0.8 * (double)sketch_digits(numbering->last) + 0.5);
    double by_length = length / (1.2 * width);
    if (by_length < last) /* once some must go, the path should show between the rest */
        by_length /= 2;
    double by_area = field.right * field.bottom / (60 * width * radius);
    return sketch_round_stride(last / MAX(1, MIN(by_length, MAX(by_area, FEW_BADGES))));
}

bool numbering_start(Numbering *numbering, Canvas *canvas, const Grid *grid, size_t last,
                     double length, double radius, Arena *arena)
{
    *numbering = (Numbering){.canvas = canvas, .last = last};
    numbering->radius = sketch_length(canvas, radius, LEAST_RADIUS);
    if (!room_create(&numbering->room, board_field(grid, canvas->cell), numbering->radius, arena))
        return false;
    numbering->stride = choose_stride(numbering, length);
    numbering->badges = arena_alloc(arena, last / numbering->stride + 2, sizeof(Badge));
    return numbering->badges;
}

/* A disc holds two digits, and stretches for more. */
static double digit_height(double radius, size_t number)
{
    return radius * (number < 100 ? 0.8 : 0.72);
}

static Blot badge_blot(Point centre, double radius, size_t number)
{
    Box text = sketch_text_box(centre, sketch_digits(number), digit_height(radius, number));
    return (Blot){box_around(centre, MAX(0, box_width(text) - 1.7 * radius), 0), radius};
}

void numbering_add(Numbering *numbering, size_t number, Point anchor)
{
    if (number == 1 || number == numbering->last || number % numbering->stride == 0)
        numbering->badges[numbering->count++] = (Badge){
            .number = number,
            .anchor = anchor,
            .blot = badge_blot(anchor, numbering->radius, number),
        };
}

/* The coordinates leave no room beyond the top and left edges, so a cross there is a small one. */
void numbering_add_fault(Numbering *numbering, Point anchor)
{
    Badge *fault = &numbering->fault;
    *fault = (Badge){numbering->last + 1, anchor, blot_disc(anchor, numbering->radius), false};
    if (MIN(anchor.x, anchor.y) > sketch_dots(numbering->canvas, 0.1))
        return;
    double radius = sketch_length(numbering->canvas, 0.17, 6);
    double inset = radius - sketch_dots(numbering->canvas, 4);
    fault->blot = blot_disc((Point){MAX(anchor.x, inset), MAX(anchor.y, inset)}, radius);
    fault->shown = true;
    room_claim(&numbering->room, fault->blot);
}

static void settle(Numbering *numbering, Badge *badge, double reach)
{
    if (badge->number && !badge->shown)
        badge->shown = room_settle(&numbering->room, &badge->blot, reach);
}

static void settle_all(Numbering *numbering, double reach)
{
    for (size_t i = 0; i < numbering->count; i++)
        settle(numbering, &numbering->badges[i], reach);
}

/* Those that can have their own places take them before any other goes looking. When only some
 * numbers can be shown, the last, which is the answer, and the first come before the rest. */
void numbering_settle(Numbering *numbering, bool finished)
{
    numbering->finished = finished;
    bool full = numbering->canvas->cell >= FULL_CELL;
    if (full)
        settle_all(numbering, 0);
    settle(numbering, &numbering->fault, ROOM_FAR);
    if (numbering->count) {
        settle(numbering, &numbering->badges[numbering->count - 1], ROOM_FAR);
        settle(numbering, &numbering->badges[0], ROOM_FAR);
    }
    settle_all(numbering, 0);
    settle_all(numbering, ROOM_NEAR);
    if (full)
        settle_all(numbering, ROOM_FAR);
}

/* A badge that stands next to whatever is on its place may be just as close to three other things,
 * so it is drawn as a tab that sticks out from under the right one. */
static bool is_tab(const Numbering *numbering, const Badge *badge)
{
    double host = room_taken_at(&numbering->room, badge->anchor);
    return !blot_holds(badge->blot, badge->anchor) && host >= 0.9 * numbering->radius &&
           blot_holds((Blot){badge->blot.core, host + 1.6 * numbering->radius}, badge->anchor);
}

static bool is_solid(const Numbering *numbering, const Badge *badge)
{
    return numbering->finished && badge->number == numbering->last;
}

static void fill_capsule(Canvas *canvas, Point from, Point to, double radius, Ink ink)
{
    if (from.x == to.x && from.y == to.y)
        canvas->circle(canvas, from, radius, (Pen){.fill = ink});
    else
        sketch_segment(canvas, from, to, (Pen){.stroke = ink, .width = 2 * radius});
}

static void fill_blot(Canvas *canvas, Blot blot, double part, Ink ink)
{
    Box core = blot.core;
    fill_capsule(canvas, (Point){core.left, core.top}, (Point){core.right, core.top},
                 part * blot.radius, ink);
}

static void draw_tie(const Numbering *numbering, const Badge *badge, Ink ink)
{
    if (badge->shown && !blot_holds(badge->blot, badge->anchor))
        sketch_tie(numbering->canvas, badge->anchor, box_centre(badge->blot.core), ink);
}

static void draw_tab(const Numbering *numbering, const Badge *badge)
{
    Canvas *canvas = numbering->canvas;
    Point centre = box_centre(badge->blot.core);
    fill_blot(canvas, badge->blot, 1, INK_PATH);
    fill_capsule(canvas, badge->anchor, centre, numbering->radius, INK_PATH);
    if (!is_solid(numbering, badge))
        fill_capsule(canvas, badge->anchor, centre, BADGE_INSIDE * numbering->radius, INK_PAPER);
}

void numbering_draw_ties(const Numbering *numbering)
{
    const Badge *end = numbering->badges + numbering->count;
    for (const Badge *badge = numbering->badges; badge < end; badge++)
        if (badge->shown && is_tab(numbering, badge))
            draw_tab(numbering, badge);
        else
            draw_tie(numbering, badge, INK_PATH);
    draw_tie(numbering, &numbering->fault, INK_FAULT);
}

static void draw_face(Canvas *canvas, Blot blot, size_t number, bool solid)
{
    fill_blot(canvas, blot, BADGE_INSIDE, solid ? INK_PATH : INK_PAPER);
    sketch_number(canvas, box_centre(blot.core), digit_height(blot.radius, number), number,
                  solid ? INK_PAPER : INK_TEXT, solid ? WEIGHT_BOLD : WEIGHT_PLAIN);
}

void numbering_draw(const Numbering *numbering)
{
    const Badge *end = numbering->badges + numbering->count;
    for (const Badge *badge = numbering->badges; badge < end; badge++) {
        if (!badge->shown)
            continue;
        if (!is_tab(numbering, badge))
            fill_blot(numbering->canvas, badge->blot, 1, INK_PATH);
        draw_face(numbering->canvas, badge->blot, badge->number, is_solid(numbering, badge));
    }
    if (numbering->fault.number)
        sketch_cross(numbering->canvas, box_centre(numbering->fault.blot.core),
                     numbering->fault.blot.radius);
}

void numbering_draw_heat(const Numbering *numbering, const Scene *scene)
{
    const Grid *grid = &scene->puzzle->grid;
    double height = MIN(0.27, 0.85 / (double)sketch_digits((uint64_t)scene->heat.most));
    if (!scene->heat.layers || height * numbering->canvas->cell < LEAST_HEAT_HEIGHT)
        return;
    for (size_t i = 0; i < grid_area(grid); i++) {
        int32_t layer = scene->heat.layers[i];
        if (layer == LAYER_UNREACHED)
            continue;
        Point centre = square_centre(grid_square(grid, i));
        Blot blot = {sketch_text_box(centre, sketch_digits((uint64_t)layer), height), 0.1};
        if (room_is_free(&numbering->room, blot) && !room_has_line(&numbering->room, blot))
            sketch_number(numbering->canvas, centre, height, (uint64_t)layer, INK_TEXT,
                          WEIGHT_PLAIN);
    }
}

void numbering_sample(Canvas *canvas, Point centre, double radius, size_t number)
{
    Blot blot = badge_blot(centre, radius, number);
    fill_blot(canvas, blot, 1, INK_PATH);
    draw_face(canvas, blot, number, false);
}
