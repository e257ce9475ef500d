/* A maze is drawn in layers: the board, the walks, the pushes, the pieces, and last the numbers. A
 * piece that the box is pushed onto lies under that push's number, with its letter in a corner. */
#include "grid/games/boxes/draw/picture.h"

#include "grid/draw/board.h"
#include "grid/draw/letter_tag.h"
#include "grid/draw/numbering.h"
#include "grid/games/boxes/boxes.h"
#include "grid/games/boxes/draw/path_lines.h"

/* In dots. A piece is never smaller than in a square of MIN_PIECE. Squares smaller than
 * MIN_HOLDING_CELL have their pieces set beside them, at the size of PIECE_BESIDE. */
enum { MIN_PIECE = 16, MIN_HOLDING_CELL = 12, PIECE_BESIDE = 24 };

typedef struct {
    Point anchor, centre;
    double size;   /* of the square that it would fill */
    bool covered;  /* by another piece */
    bool numbered; /* a push's number stands on it */
} DrawnPiece;

typedef struct {
    Canvas *canvas;
    Trip trip;
    Numbering numbering;
    DrawnPiece pieces[PIECE_COUNT];
} MazePicture;

static const char piece_letters[] = "TBS";
static const Ink piece_fills[] = {INK_GOAL, INK_LOAD, INK_START};
static const Ink piece_edges[] = {INK_GOAL_EDGE, INK_LOAD_EDGE, INK_START_EDGE};

void boxes_draw_piece(Canvas *canvas, PieceKind kind, Point centre, double size, bool lettered)
{
    Pen pen = {piece_fills[kind], piece_edges[kind], shape_length(canvas, 0.05 * size, 1), false};
    Point corners[4], corner = kind == PIECE_BOX ? (Point){0.32, 0.32} : (Point){0.46, 0};
    for (size_t i = 0; i < LENGTH(corners); i++, corner = point_turned(corner))
        corners[i] = point_moved(centre, corner, size);
    if (kind == PIECE_WALKER)
        canvas->circle(canvas, centre, 0.35 * size, pen);
    else
        canvas->polygon(canvas, corners, LENGTH(corners), pen);
    if (lettered)
        shape_letter(canvas, centre, 0.35 * size, piece_letters[kind], INK_TEXT);
}

/* A piece that stands on the target shrinks, so that the target's corners show. */
static void place_on_squares(DrawnPiece *pieces, LabelPlacer *placer)
{
    for (PieceKind kind = 0; kind < PIECE_COUNT; kind++) {
        if (!pieces[kind].numbered)
            placer_claim(placer,
                         footprint_disc(pieces[kind].centre,
                                        (kind == PIECE_WALKER ? 0.38 : 0.45) * pieces[kind].size));
        if (kind != PIECE_TARGET &&
            distance_between(pieces[kind].anchor, pieces[PIECE_TARGET].anchor) == 0) {
            pieces[kind].size *= kind == PIECE_BOX ? 0.68 : 0.74;
            pieces[PIECE_TARGET].covered = true;
        }
    }
}

static void place_beside_squares(DrawnPiece *pieces, LabelPlacer *placer, const Canvas *canvas)
{
    for (PieceKind kind = 0; kind < PIECE_COUNT; kind++)
        placer_claim(placer, footprint_disc(pieces[kind].anchor, shape_length(canvas, 0.5, 4)));
    for (PieceKind kind = 0; kind < PIECE_COUNT; kind++) {
        pieces[kind].size = shape_dots(canvas, PIECE_BESIDE);
        Footprint footprint = footprint_disc(pieces[kind].anchor, pieces[kind].size / 2);
        placer_settle(placer, &footprint, LABEL_FAR);
        pieces[kind].centre = rect_centre(footprint.core);
    }
}

static bool route_enters(const Route *route, Square square)
{
    for (const Leg *leg = route->legs; leg < route->legs + route->count; leg++)
        for (int moves = 1; moves <= leg->length; moves++)
            if (square_equal(leg_square(leg, moves), square))
                return true;
    return false;
}

/* When the numbers thin out, only the last is sure to be shown. */
static bool gets_number(const MazePicture *picture, Square square)
{
    const Trip *trip = &picture->trip;
    if (picture->canvas->cell < MIN_HOLDING_CELL)
        return false;
    if (picture->canvas->cell >= NUMBERING_FULL_CELL)
        return route_enters(&trip->box, square);
    return trip->box.count && square_equal(boxes_square(trip->end.box), square);
}

static void place_pieces(MazePicture *picture)
{
    const Replay *start = &picture->trip.start;
    const ReplaySquare squares[] = {start->target, start->box, start->walker};
    for (PieceKind kind = 0; kind < PIECE_COUNT; kind++) {
        Point centre = square_centre(boxes_square(squares[kind]));
        picture->pieces[kind] =
            (DrawnPiece){.anchor = centre,
                         .centre = centre,
                         .size = shape_length(picture->canvas, 1, MIN_PIECE),
                         .numbered = gets_number(picture, boxes_square(squares[kind]))};
    }
    if (picture->canvas->cell >= MIN_HOLDING_CELL)
        place_on_squares(picture->pieces, &picture->numbering.placer);
    else
        place_beside_squares(picture->pieces, &picture->numbering.placer, picture->canvas);
}

static void add_lines(LabelPlacer *placer, const Route *route)
{
    for (size_t i = 0; i < route->count; i++)
        placer_add_line(placer, boxes_route_point(route, i, 0),
                        boxes_route_point(route, i, route->legs[i].length));
}

/* Where the box turns back, its number stands between the two lanes. */
static void add_numbers(Numbering *numbering, const Route *route)
{
    size_t number = numbering->first - 1;
    for (size_t i = 0; i < route->count; i++) {
        for (int moves = 1; moves <= route->legs[i].length; moves++) {
            Point anchor = boxes_route_point(route, i, moves);
            if (moves == route->legs[i].length && route->legs[i].joins)
                anchor = point_between(anchor, boxes_route_point(route, i + 1, 0), 0.5);
            numbering_add(numbering, ++number, anchor);
        }
    }
}

/* From the box, if the walker pushes it, or else from the walker. */
static Arc refused_move(const Trip *trip)
{
    Point direction = step_direction(trip->refused);
    Point from = square_centre(boxes_square(trip->end.walker));
    if (square_equal(boxes_refused_square(trip), boxes_square(trip->end.box)))
        from = point_moved(from, direction, 1);
    Rect frame = {0, 0, trip->end.cols, trip->end.rows};
    return (Arc){from, rect_cut(frame, from, point_moved(from, direction, 1)), 0};
}

static bool lay_out(MazePicture *picture, const Scene *scene, Arena *arena)
{
    const Grid *grid = &scene->puzzle->grid;
    Trip *trip = &picture->trip;
    Numbering *numbering = &picture->numbering;
    if (!boxes_trip(scene, arena, trip) ||
        (picture->canvas->cell >= MIN_LANED_CELL && !boxes_choose_lanes(grid, trip, arena)) ||
        !numbering_start(numbering, picture->canvas, grid,
                         (Range){trip->start.pushes + 1, trip->end.pushes},
                         (double)(trip->end.pushes - trip->start.pushes), PUSH_BADGE_RADIUS, arena))
        return false;
    add_lines(&numbering->placer, &trip->box);
    add_lines(&numbering->placer, &trip->walker);
    place_pieces(picture);
    add_numbers(numbering, &trip->box);
    if (boxes_trip_is_broken(trip))
        numbering_add_fault(numbering, refused_move(trip).to);
    const bool is_last = !scene->panel || scene->panel->end_move == SIZE_MAX;
    numbering_settle(numbering, is_last && square_equal(boxes_square(trip->end.box),
                                                        boxes_square(trip->end.target)));
    return true;
}

static void draw_ties(const MazePicture *picture)
{
    Canvas *canvas = picture->canvas;
    for (PieceKind kind = 0; kind < PIECE_COUNT && canvas->cell < MIN_HOLDING_CELL; kind++) {
        const DrawnPiece *piece = &picture->pieces[kind];
        shape_tie(canvas, piece->anchor, piece->centre, piece_edges[kind]);
        canvas->circle(canvas, piece->anchor, shape_length(canvas, 0.36, 3),
                       (Pen){.fill = piece_edges[kind]});
    }
}

/* The numbered ones go under the path, whose arrows must reach their numbers. */
static void draw_pieces(const MazePicture *picture, bool numbered)
{
    for (PieceKind kind = 0; kind < PIECE_COUNT; kind++) {
        const DrawnPiece *piece = &picture->pieces[kind];
        if (piece->numbered == numbered)
            boxes_draw_piece(picture->canvas, kind, piece->centre, piece->size,
                             !piece->covered && !numbered);
    }
}

static void draw_tags(MazePicture *picture)
{
    for (PieceKind kind = 0; kind < PIECE_COUNT; kind++) {
        const LetterTag tag = {piece_letters[kind], piece_fills[kind], piece_edges[kind],
                               picture->pieces[kind].anchor};
        if (picture->pieces[kind].numbered && !tag_draw_in_corner(&picture->numbering, tag))
            tag_draw_beside(&picture->numbering, tag);
    }
}

bool boxes_draw(const Scene *scene, Canvas *canvas, Arena *arena, Error *error)
{
    MazePicture picture = {.canvas = canvas};
    const Trip *trip = &picture.trip;
    if (!lay_out(&picture, scene, arena))
        return FAIL_MEMORY(error);

    board_draw(scene, canvas, BOXES_WALL);
    numbering_draw_heat(&picture.numbering, scene);
    draw_pieces(&picture, true);
    numbering_draw_ties(&picture.numbering);
    boxes_draw_walks(canvas, &trip->walker);
    boxes_draw_pushes(canvas, &trip->box, &picture.numbering.placer);
    if (boxes_trip_is_broken(trip))
        shape_arrow(canvas, refused_move(trip), 0, picture.numbering.fault.footprint.radius,
                    (Pen){.stroke = INK_FAULT, .width = shape_length(canvas, 0.07, 1.6)});
    draw_ties(&picture);
    draw_pieces(&picture, false);
    draw_tags(&picture);
    numbering_draw(&picture.numbering);
    return !picture.numbering.placer.failed || FAIL_MEMORY(error);
}

/* The sizes keep each piece inside its square. */
static void draw_bare_pieces(const Grid *grid, Canvas *canvas)
{
    const Replay start = boxes_replay_start(grid->rows, grid->cols, grid->squares);
    const Square target = boxes_square(start.target), box = boxes_square(start.box),
                 walker = boxes_square(start.walker);
    const bool box_covers = square_equal(box, target), walker_covers = square_equal(walker, target);
    boxes_draw_piece(canvas, PIECE_TARGET, square_centre(target), 0.92,
                     !box_covers && !walker_covers);
    boxes_draw_piece(canvas, PIECE_BOX, square_centre(box), box_covers ? 0.62 : 1.1, true);
    boxes_draw_piece(canvas, PIECE_WALKER, square_centre(walker), walker_covers ? 0.68 : 1.1, true);
}

void boxes_draw_bare(const Grid *grid, Canvas *canvas)
{
    static const struct {
        char symbol;
        Ink ink;
    } flat[] = {{BOXES_WALKER, INK_FLAT_START},
                {BOXES_BOX, INK_FLAT_LOAD},
                {BOXES_TARGET, INK_FLAT_GOAL},
                {BOXES_WALKER_ON_TARGET, INK_FLAT_START_ON_GOAL},
                {BOXES_BOX_ON_TARGET, INK_FLAT_LOAD_ON_GOAL}};
    board_fill(grid, canvas, BOXES_WALL, INK_BLOCKED);
    if (canvas->cell >= MIN_BARE_LETTERED_CELL)
        draw_bare_pieces(grid, canvas);
    else
        for (size_t i = 0; i < LENGTH(flat); i++)
            board_fill(grid, canvas, flat[i].symbol, flat[i].ink);
    board_rule_inside(grid, canvas);
}

static void sample_piece(Canvas *canvas, PieceKind kind)
{
    boxes_draw_piece(canvas, kind, (Point){0.5, 0.5}, 1.1, true);
}

void boxes_sample_walker(Canvas *canvas)
{
    sample_piece(canvas, PIECE_WALKER);
}

void boxes_sample_box(Canvas *canvas)
{
    sample_piece(canvas, PIECE_BOX);
}

void boxes_sample_target(Canvas *canvas)
{
    sample_piece(canvas, PIECE_TARGET);
}
