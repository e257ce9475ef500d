#include "grid/games/race/draw/picture.h"

#include "grid/draw/board.h"
#include "grid/draw/numbering.h"
#include "grid/games/race/draw/drawn_path.h"

/* Just small enough that a badge fits at the corner where four others meet. */
static const double BADGE_RADIUS = 0.325;

/* In dots. */
enum { MIN_LETTERED_CELL = 8, MIN_RINGED_CELL = 12 };

/* A square that a racer starts or finishes on. */
typedef struct {
    char symbol;
    Ink fill, edge;
} EndSquare;

static const EndSquare posts[] = {{RACE_START, INK_START, INK_START_EDGE},
                                  {RACE_FINISH, INK_GOAL, INK_GOAL_EDGE}};

/* A post's letter, set beside a square too small to hold it. */
typedef struct {
    Point anchor;
    Footprint footprint;
    bool shown;
} Flag;

typedef struct {
    Canvas *canvas;
    const Grid *grid;
    DrawnPath drawn;
    const Stride *strides;
    Numbering numbering;
    Flag flags[LENGTH(posts)];
} TrackPicture;

static bool is_post(char symbol)
{
    return symbol == RACE_START || symbol == RACE_FINISH;
}

static double letter_height(const Canvas *canvas)
{
    return MIN(0.6, shape_length(canvas, 0.35, 7));
}

static Pen move_pen(const Canvas *canvas, Ink ink, bool dashed)
{
    return (Pen){.stroke = ink, .width = shape_length(canvas, 0.07, 1.6), .dashed = dashed};
}

static double dot_radius(const Canvas *canvas)
{
    return shape_length(canvas, 0.12, 2);
}

/* The S or F that the path uses: its letter gets a ring, and its number goes beside it. */
static bool is_ringed(const TrackPicture *picture, size_t step)
{
    return picture->canvas->cell >= MIN_RINGED_CELL &&
           is_post(grid_at(picture->grid, race_drawn_path_stop(&picture->drawn, step)));
}

static void claim_letters(TrackPicture *picture)
{
    LabelPlacer *placer = &picture->numbering.placer;
    double height = letter_height(picture->canvas);
    for (size_t i = 0; i < grid_area(picture->grid); i++)
        if (is_post(picture->grid->squares[i])) {
            Point centre = square_centre(grid_square(picture->grid, i));
            placer_claim(placer, (Footprint){rect_around(centre, height * 1.06, height), 0.01});
        }
    for (size_t step = 0; step < picture->drawn.steps; step++)
        if (is_ringed(picture, step))
            placer_claim(placer,
                         footprint_disc(square_centre(race_drawn_path_stop(&picture->drawn, step)),
                                        picture->numbering.radius));
}

/* The one that the path uses, or else the middle one. */
static Square flagged_square(const TrackPicture *picture, char symbol)
{
    const DrawnPath *drawn = &picture->drawn;
    if (symbol == RACE_START ? drawn->steps > 0 : drawn->finished)
        return race_drawn_path_stop(drawn, symbol == RACE_START ? 0 : drawn->steps - 1);
    const size_t count = grid_count(picture->grid, symbol);
    size_t index = 0;
    for (size_t seen = 0; seen <= count / 2; index++)
        seen += picture->grid->squares[index] == symbol;
    return grid_square(picture->grid, index - 1);
}

static void place_flags(TrackPicture *picture)
{
    LabelPlacer *placer = &picture->numbering.placer;
    for (size_t i = 0; i < LENGTH(posts); i++) {
        picture->flags[i].anchor = square_centre(flagged_square(picture, posts[i].symbol));
        placer_claim(placer, footprint_disc(picture->flags[i].anchor,
                                            shape_length(picture->canvas, 0.7, 5)));
    }
    for (size_t i = 0; i < LENGTH(posts); i++) {
        Flag *flag = &picture->flags[i];
        double radius = picture->numbering.radius;
        flag->footprint =
            (Footprint){rect_around(flag->anchor, 0.6 * radius, 0.6 * radius), radius};
        flag->shown = placer_settle(placer, &flag->footprint, LABEL_FAR);
    }
}

static void add_arc(LabelPlacer *placer, Arc arc)
{
    int pieces = arc.bow == 0 ? 1 : 6;
    for (int i = 0; i < pieces; i++)
        placer_add_line(placer, arc_point(arc, (double)i / pieces),
                        arc_point(arc, (i + 1.0) / pieces));
}

static bool lay_out(TrackPicture *picture, Arena *arena)
{
    const DrawnPath *drawn = &picture->drawn;
    Numbering *numbering = &picture->numbering;
    picture->strides =
        race_drawn_path_strides(drawn, board_field(picture->grid, picture->canvas->cell), arena);
    if (!picture->strides)
        return false;
    double length = 0;
    for (size_t step = 0; step < drawn->steps; step++)
        length += distance_between(picture->strides[step].arc.from, picture->strides[step].arc.to);
    if (!numbering_start(numbering, picture->canvas, picture->grid, drawn->steps, length,
                         BADGE_RADIUS, arena))
        return false;
    for (size_t step = 0; step < drawn->steps + drawn->broken; step++) {
        add_arc(&numbering->placer, picture->strides[step].arc);
        placer_add_line(&numbering->placer, picture->strides[step].arc.to,
                        picture->strides[step].aim);
    }
    if (picture->canvas->cell >= MIN_LETTERED_CELL)
        claim_letters(picture);
    else
        place_flags(picture);
    for (size_t step = 0; step < drawn->steps; step++)
        numbering_add(numbering, step + 1, square_centre(race_drawn_path_stop(drawn, step)));
    if (drawn->broken)
        numbering_add_fault(numbering, picture->strides[drawn->steps].arc.to);
    numbering_settle(numbering, drawn->finished);
    return !numbering->placer.failed;
}

/* How far from a step's centre an arrow must stop, for its head to be seen. */
static double clearance(const TrackPicture *picture, size_t step)
{
    const Canvas *canvas = picture->canvas;
    if (step == picture->drawn.steps)
        return picture->numbering.fault.footprint.radius;
    if (picture->strides[step].cut_short)
        return 0;
    Square square = race_drawn_path_stop(&picture->drawn, step);
    if (is_post(grid_at(picture->grid, square)))
        return is_ringed(picture, step) ? picture->numbering.radius : MAX(0.5, dot_radius(canvas));
    double badge = placer_taken_at(&picture->numbering.placer, square_centre(square));
    return MAX(badge, dot_radius(canvas));
}

static void draw_stride(const TrackPicture *picture, size_t step)
{
    Canvas *canvas = picture->canvas;
    const Stride *stride = &picture->strides[step];
    Ink ink = step == picture->drawn.steps ? INK_FAULT : INK_PATH;
    if (stride->cut_short)
        shape_segment(canvas, stride->arc.to, stride->aim,
                      (Pen){.stroke = ink, .width = shape_length(canvas, 0.04, 1), .dashed = true});
    if (distance_between(stride->arc.from, stride->arc.to) > 0)
        shape_arrow(canvas, stride->arc, clearance(picture, step - 1), clearance(picture, step),
                    move_pen(canvas, ink, stride->jumps));
}

static void draw_stop(const TrackPicture *picture, size_t step)
{
    Canvas *canvas = picture->canvas;
    Square square = race_drawn_path_stop(&picture->drawn, step);
    char symbol = grid_at(picture->grid, square);
    double radius = picture->numbering.radius, ring = radius * (1 - BADGE_INSIDE);
    if (is_ringed(picture, step))
        canvas->circle(canvas, square_centre(square), radius - ring / 2,
                       (Pen){posts[symbol == RACE_FINISH].fill, INK_PATH, ring, false});
    else if (!is_post(symbol) || canvas->cell < MIN_LETTERED_CELL)
        canvas->circle(canvas, square_centre(square), dot_radius(canvas), (Pen){.fill = INK_PATH});
}

static void draw_letters(const TrackPicture *picture)
{
    for (size_t i = 0; i < grid_area(picture->grid); i++)
        if (is_post(picture->grid->squares[i]))
            shape_letter(picture->canvas, square_centre(grid_square(picture->grid, i)),
                         letter_height(picture->canvas), picture->grid->squares[i], INK_TEXT);
}

static void draw_flag(Canvas *canvas, const Flag *flag, const EndSquare *post)
{
    Point centre = rect_centre(flag->footprint.core);
    Rect box = rect_grown(flag->footprint.core, flag->footprint.radius * 0.7);
    Point corners[] = {
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    Pen pen = {post->fill, post->edge, shape_dots(canvas, 1.2), false};
    canvas->polygon(canvas, corners, LENGTH(corners), pen);
    shape_letter(canvas, centre, flag->footprint.radius * 1.1, post->symbol, INK_TEXT);
}

bool race_draw(const Scene *scene, Canvas *canvas, Arena *arena, Error *error)
{
    TrackPicture picture = {.canvas = canvas, .grid = &scene->puzzle->grid};
    if (!race_drawn_path(scene->puzzle, scene->path, arena, &picture.drawn, error))
        return false;
    if (!lay_out(&picture, arena))
        return FAIL_MEMORY(error);

    board_draw(scene, canvas, RACE_OFF_ROAD);
    for (size_t i = 0; i < LENGTH(posts); i++) {
        const Flag *flag = &picture.flags[i];
        board_highlight(picture.grid, canvas, posts[i].symbol, posts[i].fill, posts[i].edge);
        if (flag->shown)
            shape_tie(canvas, flag->anchor, rect_centre(flag->footprint.core), posts[i].edge);
    }
    numbering_draw_heat(&picture.numbering, scene);
    numbering_draw_ties(&picture.numbering);
    for (size_t step = 1; step < picture.drawn.steps + picture.drawn.broken; step++)
        draw_stride(&picture, step);
    for (size_t step = 0; step < picture.drawn.steps; step++)
        draw_stop(&picture, step);
    if (canvas->cell >= MIN_LETTERED_CELL)
        draw_letters(&picture);
    for (size_t i = 0; i < LENGTH(posts); i++)
        if (picture.flags[i].shown)
            draw_flag(canvas, &picture.flags[i], &posts[i]);
    numbering_draw(&picture.numbering);
    return true;
}

static void sample_post(Canvas *canvas, const EndSquare *post)
{
    board_sample(canvas, post->fill, post->edge);
    shape_letter(canvas, (Point){0.5, 0.5}, letter_height(canvas), post->symbol, INK_TEXT);
}

void race_sample_start(Canvas *canvas)
{
    sample_post(canvas, &posts[0]);
}

void race_sample_finish(Canvas *canvas)
{
    sample_post(canvas, &posts[1]);
}

void race_sample_step(Canvas *canvas)
{
    Arc arc = {{0.1, 0.5}, {1.6, 0.5}, 0};
    shape_arrow(canvas, arc, 0, BADGE_RADIUS, move_pen(canvas, INK_PATH, false));
    numbering_sample(canvas, arc.to, BADGE_RADIUS, 2);
}

void race_sample_jump(Canvas *canvas)
{
    shape_arrow(canvas, (Arc){{0.1, 0.7}, {1.9, 0.7}, -0.35}, 0, 0,
                move_pen(canvas, INK_PATH, true));
}
