#include "grid/draw/numbering.h"

#include "grid/draw/board.h"

/* In dots. With squares of FULL_CELL and more, every number is wanted. */
enum { MIN_RADIUS = 8, FULL_CELL = 20, MIN_HEAT_HEIGHT = 6 };

/* So many never crowd a picture. */
enum { FEW_BADGES = 30 };

/* Badges are to lie apart along the path, and to leave most of the picture to be seen. */
static size_t choose_stride(const Numbering *numbering, double length)
{
    if (numbering->canvas->cell >= FULL_CELL || numbering->last < 2)
        return 1;
    Rect field = numbering->placer.field;
    double radius = numbering->radius, last = (double)numbering->last;
    double width = radius * MAX(2, 0.8 * (double)shape_digits(numbering->last) + 0.5);
    double by_length = length / (1.2 * width);
    if (by_length < last) /* once some must go, the path should show between the rest */
        by_length /= 2;
    double by_area = field.right * field.bottom / (60 * width * radius);
    return shape_round_stride(last / MAX(1, MIN(by_length, MAX(by_area, FEW_BADGES))));
}

bool numbering_start(Numbering *numbering, Canvas *canvas, const Grid *grid, size_t last,
                     double length, double radius, Arena *arena)
{
    *numbering = (Numbering){.canvas = canvas, .last = last};
    numbering->radius = shape_length(canvas, radius, MIN_RADIUS);
    if (!placer_create(&numbering->placer, board_field(grid, canvas->cell), numbering->radius,
                       arena))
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

static Footprint badge_footprint(Point centre, double radius, size_t number)
{
    Rect text = shape_text_box(centre, shape_digits(number), digit_height(radius, number));
    return (Footprint){rect_around(centre, MAX(0, rect_width(text) - 1.7 * radius), 0), radius};
}

void numbering_add(Numbering *numbering, size_t number, Point anchor)
{
    if (number == 1 || number == numbering->last || number % numbering->stride == 0)
        numbering->badges[numbering->count++] = (Badge){
            .number = number,
            .anchor = anchor,
            .footprint = badge_footprint(anchor, numbering->radius, number),
        };
}

/* The coordinates leave no room beyond the top and left edges, so a cross there is a small one. */
void numbering_add_fault(Numbering *numbering, Point anchor)
{
    Badge *fault = &numbering->fault;
    *fault = (Badge){numbering->last + 1, anchor, footprint_disc(anchor, numbering->radius), false};
    if (MIN(anchor.x, anchor.y) > shape_dots(numbering->canvas, 0.1))
        return;
    double radius = shape_length(numbering->canvas, 0.17, 6);
    double inset = radius - shape_dots(numbering->canvas, 4);
    fault->footprint = footprint_disc((Point){MAX(anchor.x, inset), MAX(anchor.y, inset)}, radius);
    fault->shown = true;
    placer_claim(&numbering->placer, fault->footprint);
}

static void settle(Numbering *numbering, Badge *badge, double reach)
{
    if (badge->number && !badge->shown)
        badge->shown = placer_settle(&numbering->placer, &badge->footprint, reach);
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
    settle(numbering, &numbering->fault, LABEL_FAR);
    if (numbering->count) {
        settle(numbering, &numbering->badges[numbering->count - 1], LABEL_FAR);
        settle(numbering, &numbering->badges[0], LABEL_FAR);
    }
    settle_all(numbering, 0);
    settle_all(numbering, LABEL_NEAR);
    if (full)
        settle_all(numbering, LABEL_FAR);
}

/* A badge that stands next to whatever is on its place may be just as close to three other things,
 * so it is drawn as a tab that sticks out from under the right one. */
static bool is_tab(const Numbering *numbering, const Badge *badge)
{
    double host = placer_taken_at(&numbering->placer, badge->anchor);
    return !footprint_holds(badge->footprint, badge->anchor) && host >= 0.9 * numbering->radius &&
           footprint_holds((Footprint){badge->footprint.core, host + 1.6 * numbering->radius},
                           badge->anchor);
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
        shape_segment(canvas, from, to, (Pen){.stroke = ink, .width = 2 * radius});
}

static void fill_footprint(Canvas *canvas, Footprint footprint, double part, Ink ink)
{
    Rect core = footprint.core;
    fill_capsule(canvas, (Point){core.left, core.top}, (Point){core.right, core.top},
                 part * footprint.radius, ink);
}

static void draw_tie(const Numbering *numbering, const Badge *badge, Ink ink)
{
    if (badge->shown && !footprint_holds(badge->footprint, badge->anchor))
        shape_tie(numbering->canvas, badge->anchor, rect_centre(badge->footprint.core), ink);
}

static void draw_tab(const Numbering *numbering, const Badge *badge)
{
    Canvas *canvas = numbering->canvas;
    Point centre = rect_centre(badge->footprint.core);
    fill_footprint(canvas, badge->footprint, 1, INK_PATH);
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

static void draw_face(Canvas *canvas, Footprint footprint, size_t number, bool solid)
{
    fill_footprint(canvas, footprint, BADGE_INSIDE, solid ? INK_PATH : INK_PAPER);
    shape_number(canvas, rect_centre(footprint.core), digit_height(footprint.radius, number),
                 number, solid ? INK_PAPER : INK_TEXT, solid ? WEIGHT_BOLD : WEIGHT_PLAIN);
}

void numbering_draw(const Numbering *numbering)
{
    const Badge *end = numbering->badges + numbering->count;
    for (const Badge *badge = numbering->badges; badge < end; badge++) {
        if (!badge->shown)
            continue;
        if (!is_tab(numbering, badge))
            fill_footprint(numbering->canvas, badge->footprint, 1, INK_PATH);
        draw_face(numbering->canvas, badge->footprint, badge->number, is_solid(numbering, badge));
    }
    if (numbering->fault.number)
        shape_cross(numbering->canvas, rect_centre(numbering->fault.footprint.core),
                    numbering->fault.footprint.radius);
}

void numbering_draw_heat(const Numbering *numbering, const Scene *scene)
{
    const Grid *grid = &scene->puzzle->grid;
    double height = MIN(0.27, 0.85 / (double)shape_digits((uint64_t)scene->heat.max));
    if (!scene->heat.distances || height * numbering->canvas->cell < MIN_HEAT_HEIGHT)
        return;
    for (size_t i = 0; i < grid_area(grid); i++) {
        int32_t layer = scene->heat.distances[i];
        if (layer == DISTANCE_UNREACHED)
            continue;
        Point centre = square_centre(grid_square(grid, i));
        Footprint footprint = {shape_text_box(centre, shape_digits((uint64_t)layer), height), 0.1};
        if (placer_is_free(&numbering->placer, footprint) &&
            !placer_has_line(&numbering->placer, footprint))
            shape_number(numbering->canvas, centre, height, (uint64_t)layer, INK_TEXT,
                         WEIGHT_PLAIN);
    }
}

void numbering_sample(Canvas *canvas, Point centre, double radius, size_t number)
{
    Footprint footprint = badge_footprint(centre, radius, number);
    fill_footprint(canvas, footprint, 1, INK_PATH);
    draw_face(canvas, footprint, number, false);
}
