#include "grid/boxes/draw.h"

#include "grid/boxes/boxes.h"
#include "grid/boxes/lanes.h"
#include "grid/draw/board.h"
#include "grid/draw/numbering.h"

static const double BADGE_RADIUS = 0.27;

/* In dots. A piece is never smaller than in a square of LEAST_PIECE. Squares smaller than
 * LEAST_HOLDING_CELL have their pieces set beside them, at the size of FLAG_PIECE. */
enum { LEAST_PIECE = 16, LEAST_HOLDING_CELL = 12, FLAG_PIECE = 24, LEAST_LANED_CELL = 8 };

enum { TURN_PIECES = 6 };

/* In the order in which they are drawn. */
typedef enum { TARGET, BOX, WALKER, PIECE_COUNT } PieceKind;

typedef struct {
    Point anchor, centre;
    double size; /* of the square that it would fill */
    bool covered;
} Piece;

typedef struct {
    Canvas *canvas;
    Trip trip;
    Numbering numbering;
    Piece pieces[PIECE_COUNT];
} Picture;

static const Ink piece_edges[] = {INK_GOAL_EDGE, INK_LOAD_EDGE, INK_START_EDGE};

static void draw_piece(Canvas *canvas, PieceKind kind, Piece piece)
{
    static const Ink fills[] = {INK_GOAL, INK_LOAD, INK_START};
    Pen pen = {fills[kind], piece_edges[kind], sketch_length(canvas, 0.05 * piece.size, 1), false};
    Point corners[4], corner = kind == BOX ? (Point){0.32, 0.32} : (Point){0.46, 0};
    for (size_t i = 0; i < LENGTH(corners); i++, corner = point_turned(corner))
        corners[i] = point_moved(piece.centre, corner, piece.size);
    if (kind == WALKER)
        canvas->circle(canvas, piece.centre, 0.35 * piece.size, pen);
    else
        canvas->polygon(canvas, corners, LENGTH(corners), pen);
    if (!piece.covered)
        sketch_letter(canvas, piece.centre, 0.35 * piece.size, "TBS"[kind], INK_TEXT);
}

/* A piece that stands on the target shrinks, so that the target's corners show. */
static void place_on_squares(Piece *pieces, Room *room)
{
    for (PieceKind kind = 0; kind < PIECE_COUNT; kind++) {
        room_claim(room, blot_disc(pieces[kind].centre,
                                   (kind == WALKER ? 0.38 : 0.45) * pieces[kind].size));
        if (kind != TARGET && distance_between(pieces[kind].anchor, pieces[TARGET].anchor) == 0) {
            pieces[kind].size *= kind == BOX ? 0.68 : 0.74;
            pieces[TARGET].covered = true;
        }
    }
}

static void place_beside_squares(Piece *pieces, Room *room, const Canvas *canvas)
{
    for (PieceKind kind = 0; kind < PIECE_COUNT; kind++)
        room_claim(room, blot_disc(pieces[kind].anchor, sketch_length(canvas, 0.5, 4)));
    for (PieceKind kind = 0; kind < PIECE_COUNT; kind++) {
        pieces[kind].size = sketch_dots(canvas, FLAG_PIECE);
        Blot blot = blot_disc(pieces[kind].anchor, pieces[kind].size / 2);
        room_settle(room, &blot, ROOM_FAR);
        pieces[kind].centre = box_centre(blot.core);
    }
}

static void place_pieces(Picture *picture)
{
    const Replay *start = &picture->trip.start;
    const ReplaySquare squares[] = {start->target, start->box, start->walker};
    for (PieceKind kind = 0; kind < PIECE_COUNT; kind++) {
        Point centre = square_centre(boxes_square(squares[kind]));
        picture->pieces[kind] =
            (Piece){centre, centre, sketch_length(picture->canvas, 1, LEAST_PIECE), false};
    }
    if (picture->canvas->cell >= LEAST_HOLDING_CELL)
        place_on_squares(picture->pieces, &picture->numbering.room);
    else
        place_beside_squares(picture->pieces, &picture->numbering.room, picture->canvas);
}

static void add_lines(Room *room, const Route *route)
{
    for (size_t i = 0; i < route->count; i++)
        room_add_line(room, route_point(route, i, 0), route_point(route, i, route->legs[i].length));
}

/* Where the box turns back, its number stands between the two lanes. */
static void add_numbers(Numbering *numbering, const Route *route)
{
    size_t number = 0;
    for (size_t i = 0; i < route->count; i++) {
        for (int moves = 1; moves <= route->legs[i].length; moves++) {
            Point anchor = route_point(route, i, moves);
            if (moves == route->legs[i].length && route->legs[i].joins)
                anchor = point_between(anchor, route_point(route, i + 1, 0), 0.5);
            numbering_add(numbering, ++number, anchor);
        }
    }
}

static Point direction_of(Square step)
{
    return (Point){step.col, step.row};
}

/* From the box, if the walker pushes it, or else from the walker. */
static Arc refused_move(const Trip *trip)
{
    Point direction = direction_of(trip->refused);
    Point from = square_centre(boxes_square(trip->end.walker));
    if (square_equal(boxes_refused_square(trip), boxes_square(trip->end.box)))
        from = point_moved(from, direction, 1);
    Box frame = {0, 0, trip->end.cols, trip->end.rows};
    return (Arc){from, box_cut(frame, from, point_moved(from, direction, 1)), 0};
}

static bool lay_out(Picture *picture, const Scene *scene, Arena *arena)
{
    const Grid *grid = &scene->puzzle->grid;
    Trip *trip = &picture->trip;
    Numbering *numbering = &picture->numbering;
    if (!boxes_trip(grid, scene->path, arena, trip) ||
        (picture->canvas->cell >= LEAST_LANED_CELL && !boxes_choose_lanes(grid, trip, arena)) ||
        !numbering_start(numbering, picture->canvas, grid, trip->end.pushes,
                         (double)trip->end.pushes, BADGE_RADIUS, arena))
        return false;
    add_lines(&numbering->room, &trip->box);
    add_lines(&numbering->room, &trip->walker);
    place_pieces(picture);
    add_numbers(numbering, &trip->box);
    if (boxes_trip_is_broken(trip))
        numbering_add_fault(numbering, refused_move(trip).to);
    numbering_settle(numbering,
                     square_equal(boxes_square(trip->end.box), boxes_square(trip->end.target)));
    return !numbering->room.failed;
}

static Point on_curve(const Point controls[4], double part)
{
    Point first = point_between(controls[0], controls[1], part);
    Point second = point_between(controls[1], controls[2], part);
    Point third = point_between(controls[2], controls[3], part);
    return point_between(point_between(first, second, part), point_between(second, third, part),
                         part);
}

/* A walk sets out from the middle of its square. Gives the point where it is in its lane. */
static Point merge_into_lane(Canvas *canvas, const Leg *leg, Point start, Pen pen)
{
    Point in_lane = point_moved(start, direction_of(leg->step), 0.3);
    sketch_segment(canvas, square_centre(leg->from), in_lane, pen);
    return in_lane;
}

/* One leg, and its turn into the next; a round turn shows which two legs belong together. */
static void draw_leg(Canvas *canvas, const Route *route, size_t index, Pen pen)
{
    const Leg *leg = &route->legs[index];
    double rounding = canvas->cell >= LEAST_LANED_CELL ? 0.2 : 0;
    Point points[TURN_PIECES + 2] = {route_point(route, index, 0),
                                     route_point(route, index, leg->length)};
    size_t count = 2;
    if (index > 0 && leg[-1].joins)
        points[0] = point_moved(points[0], direction_of(leg->step), rounding);
    else if (leg->lane)
        points[0] = merge_into_lane(canvas, leg, points[0], pen);
    if (leg->joins && rounding > 0) {
        Point next = route_point(route, index + 1, 0);
        Point controls[] = {point_moved(points[1], direction_of(leg->step), -rounding), points[1],
                            next, point_moved(next, direction_of(leg[1].step), rounding)};
        for (count = 1; count < LENGTH(points); count++)
            points[count] = on_curve(controls, (double)(count - 1) / TURN_PIECES);
    }
    canvas->line(canvas, points, count, pen);
}

static Pen push_pen(const Canvas *canvas)
{
    return (Pen){.stroke = INK_PATH, .width = sketch_length(canvas, 0.09, 2)};
}

static Pen walk_pen(const Canvas *canvas)
{
    return (Pen){.stroke = INK_TRAIL, .width = sketch_length(canvas, 0.038, 1)};
}

static double head_length(const Canvas *canvas, Pen pen)
{
    return MAX(0.12 + 1.9 * pen.width, sketch_dots(canvas, 3 + 2 * pen.width * canvas->cell));
}

/* How a route is drawn. */
typedef struct {
    Pen pen;
    int head_every;   /* so many moves */
    const Room *room; /* whose labels the heads point at; NULL if they keep to the squares' edges */
} Look;

static void draw_heads(Canvas *canvas, const Route *route, size_t index, const Look *look)
{
    const Leg *leg = &route->legs[index];
    double head = head_length(canvas, look->pen);
    Point direction = direction_of(leg->step);
    int every = look->head_every;
    if (leg->length < 2 * head)
        return;
    for (int moves = (leg->length - 1) % every / 2; moves < leg->length; moves += every) {
        Point next = route_point(route, index, moves + 1);
        double gap =
            look->room ? clamp(room_taken_at(look->room, next), BADGE_RADIUS, 0.5) : 0.5 - head / 2;
        sketch_arrowhead(canvas, point_moved(next, direction, -gap), direction, head,
                         look->pen.stroke);
    }
}

static void draw_route(Canvas *canvas, const Route *route, Look look)
{
    for (size_t i = 0; i < route->count; i++) {
        draw_leg(canvas, route, i, look.pen);
        draw_heads(canvas, route, i, &look);
    }
}

static void draw_pushes(Canvas *canvas, const Route *route, const Room *room)
{
    int every = canvas->cell >= LEAST_PIECE ? 1 : (int)sketch_dots(canvas, 40);
    draw_route(canvas, route, (Look){push_pen(canvas), every, room});
}

/* Each walk ends with a dot, where the walker stands for his next push. */
static void draw_walks(Canvas *canvas, const Route *route)
{
    Pen pen = walk_pen(canvas);
    draw_route(canvas, route, (Look){pen, 3 + (int)sketch_dots(canvas, 40), NULL});
    for (size_t i = 0; i < route->count && canvas->cell >= LEAST_LANED_CELL; i++)
        if (!route->legs[i].joins)
            canvas->circle(canvas, route_point(route, i, route->legs[i].length), pen.width * 2,
                           (Pen){.fill = pen.stroke});
}

bool boxes_draw(const Scene *scene, Canvas *canvas, Arena *arena, Error *error)
{
    Picture picture = {.canvas = canvas};
    const Trip *trip = &picture.trip;
    if (!lay_out(&picture, scene, arena))
        return FAIL_MEMORY(error);

    board_draw(scene, canvas, BOXES_WALL);
    numbering_draw_heat(&picture.numbering, scene);
    numbering_draw_ties(&picture.numbering);
    draw_walks(canvas, &trip->walker);
    draw_pushes(canvas, &trip->box, &picture.numbering.room);
    if (boxes_trip_is_broken(trip))
        sketch_arrow(canvas, refused_move(trip), 0, picture.numbering.fault.blot.radius,
                     (Pen){.stroke = INK_FAULT, .width = sketch_length(canvas, 0.07, 1.6)});
    for (PieceKind kind = 0; kind < PIECE_COUNT && canvas->cell < LEAST_HOLDING_CELL; kind++) {
        const Piece *piece = &picture.pieces[kind];
        sketch_tie(canvas, piece->anchor, piece->centre, piece_edges[kind]);
        canvas->circle(canvas, piece->anchor, sketch_length(canvas, 0.36, 3),
                       (Pen){.fill = piece_edges[kind]});
    }
    for (PieceKind kind = 0; kind < PIECE_COUNT; kind++)
        draw_piece(canvas, kind, picture.pieces[kind]);
    numbering_draw(&picture.numbering);
    return true;
}

static const Piece sample_piece = {.centre = {0.5, 0.5}, .size = 1.1};

void boxes_sample_walker(Canvas *canvas)
{
    draw_piece(canvas, WALKER, sample_piece);
}

void boxes_sample_box(Canvas *canvas)
{
    draw_piece(canvas, BOX, sample_piece);
}

void boxes_sample_target(Canvas *canvas)
{
    draw_piece(canvas, TARGET, sample_piece);
}

void boxes_sample_push(Canvas *canvas)
{
    Route route = {&(Leg){.step = {0, 1}, .length = 1}, 1};
    draw_pushes(canvas, &route, NULL);
    numbering_sample(canvas, route_point(&route, 0, 1), 0.33, 1);
}

void boxes_sample_walk(Canvas *canvas)
{
    draw_walks(canvas, &(Route){&(Leg){.step = {0, 1}, .length = 1}, 1});
}
