#include "grid/draw/shapes.h"

#include <inttypes.h>
#include <stdio.h>

enum { ARC_PIECES = 16 };

size_t shape_round_stride(double min)
{
    static const size_t leading[] = {1, 2, 5};
    for (size_t power = 1;; power *= 10)
        for (size_t i = 0; i < LENGTH(leading); i++)
            if ((double)(leading[i] * power) >= min)
                return leading[i] * power;
}

Point arc_point(Arc arc, double part)
{
    Point straight = point_between(arc.from, arc.to, part);
    if (arc.bow == 0)
        return straight;
    Point side = point_turned(point_direction(arc.from, arc.to));
    return point_moved(straight, side, arc.bow * 4 * part * (1 - part));
}

void shape_segment(Canvas *canvas, Point from, Point to, Pen pen)
{
    canvas->line(canvas, (Point[]){from, to}, 2, pen);
}

void shape_outline(Canvas *canvas, Rect box, double width, Ink ink)
{
    Rect sides[] = {{box.left, box.top, box.right, box.top},
                    {box.left, box.bottom, box.right, box.bottom},
                    {box.left, box.top, box.left, box.bottom},
                    {box.right, box.top, box.right, box.bottom}};
    for (size_t i = 0; i < LENGTH(sides); i++)
        canvas->rectangle(canvas, rect_grown(sides[i], width / 2), ink);
}

void shape_tie(Canvas *canvas, Point place, Point label, Ink ink)
{
    shape_segment(canvas, place, label,
                  (Pen){.stroke = ink, .width = shape_length(canvas, 0.03, 1)});
}

void shape_number(Canvas *canvas, Point centre, double height, uint64_t number, Ink ink,
                  Weight weight)
{
    char text[24];
    snprintf(text, sizeof text, "%" PRIu64, number);
    canvas->label(canvas, shape_text_box(centre, shape_digits(number), height), text, ink, weight);
}

void shape_letter(Canvas *canvas, Point centre, double height, char letter, Ink ink)
{
    canvas->label(canvas, shape_letter_box(centre, height), (char[]){letter, '\0'}, ink,
                  WEIGHT_BOLD);
}

void shape_arrowhead(Canvas *canvas, Point tip, Point direction, double length, Ink ink)
{
    Point back = point_moved(tip, direction, -length), side = point_turned(direction);
    Point corners[] = {tip, point_moved(back, side, length * 0.48),
                       point_moved(tip, direction, -length * 0.86),
                       point_moved(back, side, -length * 0.48)};
    canvas->polygon(canvas, corners, LENGTH(corners), (Pen){.fill = ink});
}

/* Where the arc is `distance` away from its end at `end`, which is 0 or 1. */
static double part_at_distance(Arc arc, double end, double distance)
{
    Point origin = arc_point(arc, end);
    double near = end, far = 1 - end;
    for (int i = 0; i < 20; i++) {
        double middle = (near + far) / 2;
        Point point = arc_point(arc, middle);
        if (rects_within(rect_around(origin, 0, 0), rect_around(point, 0, 0), distance))
            near = middle;
        else
            far = middle;
    }
    return near;
}

static void stroke_arc(Canvas *canvas, Arc arc, double first, double last, Pen pen)
{
    Point points[ARC_PIECES + 1];
    size_t pieces = arc.bow == 0 ? 1 : ARC_PIECES;
    for (size_t i = 0; i <= pieces; i++)
        points[i] = arc_point(arc, first + (last - first) * (double)i / (double)pieces);
    canvas->line(canvas, points, pieces + 1, pen);
}

void shape_arrow(Canvas *canvas, Arc arc, double start_gap, double end_gap, Pen pen)
{
    double space = distance_between(arc.from, arc.to) - start_gap - end_gap;
    double head = MIN(MAX(pen.width * 4.2, shape_dots(canvas, 7)), space * 0.85);
    if (head < pen.width * 2) {
        stroke_arc(canvas, arc, 0, 1, pen);
        return;
    }
    /* From the head backward, so that a dash and not a gap meets it. */
    double neck = part_at_distance(arc, 1, end_gap + head * 0.7);
    stroke_arc(canvas, arc, neck, part_at_distance(arc, 0, start_gap), pen);
    Point tip = arc_point(arc, part_at_distance(arc, 1, end_gap));
    shape_arrowhead(canvas, tip, point_direction(arc_point(arc, neck), tip), head, pen.stroke);
}

void shape_cross(Canvas *canvas, Point centre, double radius)
{
    canvas->circle(canvas, centre, radius, (Pen){.fill = INK_FAULT});
    Rect arms = rect_around(centre, radius * 0.8, radius * 0.8);
    Pen pen = {.stroke = INK_PAPER, .width = radius * 0.27};
    shape_segment(canvas, (Point){arms.left, arms.top}, (Point){arms.right, arms.bottom}, pen);
    shape_segment(canvas, (Point){arms.right, arms.top}, (Point){arms.left, arms.bottom}, pen);
}
