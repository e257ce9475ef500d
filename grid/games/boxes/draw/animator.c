/* The frames of Pushing Boxes. A step shows where the walker and the box stand, the box's route so
 * far, and the latest walk. A layer of the search shows each place that one more push
 * brings the box to, with an arrow from the side that it was pushed from. */
#include "grid/draw/animator.h"

#include "grid/draw/board.h"
#include "grid/draw/shapes.h"
#include "grid/games/boxes/boxes.h"
#include "grid/games/boxes/draw/picture.h"

/* In dots. */
enum { MIN_PIECE = 12, MIN_ARROW_CELL = 14 };

static Square tracked(State state)
{
    return state.box;
}

static void draw_backdrop(const Puzzle *puzzle, Canvas *canvas)
{
    board_draw(&(Scene){.puzzle = puzzle}, canvas, BOXES_WALL);
}

static double piece_size(const Canvas *canvas)
{
    return shape_length(canvas, 1, MIN_PIECE);
}

static Square find_target(const Puzzle *puzzle)
{
    size_t index = 0;
    while (!boxes_moves.is_goal(puzzle, (State){.box = grid_square(&puzzle->grid, index)}))
        index++;
    return grid_square(&puzzle->grid, index);
}

static void draw_piece(Canvas *canvas, PieceKind kind, Square square, double scale)
{
    boxes_draw_piece(canvas, kind, square_centre(square), scale * piece_size(canvas), true);
}

/* A piece that stands on the target shrinks, so that the target's corners show. */
static void draw_pieces(Canvas *canvas, const Puzzle *puzzle, State state)
{
    const Square target = find_target(puzzle);
    draw_piece(canvas, PIECE_TARGET, target, 1);
    draw_piece(canvas, PIECE_BOX, state.box, square_equal(state.box, target) ? 0.7 : 1);
    draw_piece(canvas, PIECE_WALKER, state.player, square_equal(state.player, target) ? 0.74 : 1);
}

static Pen push_pen(const Canvas *canvas, Ink ink)
{
    return (Pen){.stroke = ink, .width = shape_length(canvas, 0.07, 1.6)};
}

static void draw_move(Canvas *canvas, Arc arc, Pen pen)
{
    shape_segment(canvas, arc.from, arc.to, pen);
    if (canvas->cell >= MIN_ARROW_CELL)
        shape_arrowhead(canvas, arc_point(arc, 0.64), point_direction(arc.from, arc.to),
                        0.12 + 2.2 * pen.width, pen.stroke);
}

static bool is_push(const Playback *playback, size_t step)
{
    return !square_equal(playback->steps[step - 1].state.box, playback->steps[step].state.box);
}

/* One of four bits, for the direction of a move. */
static uint8_t direction_bit(Square from, Square to)
{
    return to.row < from.row ? 1 : to.row > from.row ? 2 : to.col < from.col ? 4 : 8;
}

/* For each square, the directions in which the path pushes the box off it. */
static const uint8_t *find_exits(const Playback *playback, Arena *arena)
{
    const Grid *grid = &playback->puzzle->grid;
    uint8_t *exits = arena_zeroed(arena, grid_area(grid), sizeof *exits);
    for (size_t step = 1; exits && step < playback->count; step++) {
        const Square from = playback->steps[step - 1].state.box;
        if (is_push(playback, step))
            exits[grid_index(grid, from)] |= direction_bit(from, playback->steps[step].state.box);
    }
    return exits;
}

/* Where the box goes both ways between two squares, each way keeps to its own right. */
static Arc push_arc(const Playback *playback, const uint8_t *exits, size_t step)
{
    const Square from = playback->steps[step - 1].state.box, to = playback->steps[step].state.box;
    const bool returns = exits[grid_index(&playback->puzzle->grid, to)] & direction_bit(to, from);
    const Point start = square_centre(from), end = square_centre(to);
    const Point ahead = point_direction(start, end), right = point_turned(ahead);
    const double shift = returns ? 0.14 : 0;
    return (Arc){point_moved(point_moved(start, right, shift), ahead, shift),
                 point_moved(point_moved(end, right, shift), ahead, -shift), 0};
}

/* The pushes that lead from one step to another. */
static bool draw_pushes(Canvas *canvas, const Playback *playback, size_t first, size_t last,
                        Arena *arena, Error *error)
{
    const uint8_t *exits = find_exits(playback, arena);
    if (!exits)
        return FAIL_MEMORY(error);
    const Pen pen = push_pen(canvas, INK_PATH);
    Point end = square_centre(playback->steps[first].state.box);
    for (size_t step = first + 1; step <= last; step++) {
        if (!is_push(playback, step))
            continue;
        const Arc arc = push_arc(playback, exits, step);
        shape_segment(canvas, end, arc.from, pen);
        draw_move(canvas, arc, pen);
        end = arc.to;
    }
    return true;
}

static Pen walk_pen(const Canvas *canvas)
{
    return (Pen){.stroke = INK_TRAIL, .width = shape_length(canvas, 0.038, 1)};
}

static void draw_last_walk(Canvas *canvas, const Playback *playback, size_t step)
{
    while (step > 0 && is_push(playback, step))
        step--;
    for (; step > 0 && !is_push(playback, step); step--)
        draw_move(canvas,
                  (Arc){square_centre(playback->steps[step - 1].state.player),
                        square_centre(playback->steps[step].state.player), 0},
                  walk_pen(canvas));
}

/* The arrow starts from the box, if the walker pushes it. */
static void draw_fault(Canvas *canvas, const Playback *playback, State state)
{
    const Grid *grid = &playback->puzzle->grid;
    Point from = square_centre(state.player);
    const Point direction = point_direction(from, square_centre(playback->refused));
    if (square_equal(playback->refused, state.box))
        from = square_centre(state.box);
    const Point to =
        rect_cut((Rect){0, 0, grid->cols, grid->rows}, from, point_moved(from, direction, 1));
    const double radius = shape_length(canvas, 0.25, 4);
    if (distance_between(from, to) > 0.75)
        shape_arrow(canvas, (Arc){from, to, 0}, 0.38, radius, push_pen(canvas, INK_FAULT));
    shape_cross(canvas, to, radius);
}

static bool draw_step(const Playback *playback, size_t step, Canvas *canvas, Arena *arena,
                      Error *error)
{
    const size_t last = MIN(step, playback->count - 1);
    const State state = playback->steps[last].state;
    draw_last_walk(canvas, playback, last);
    if (!draw_pushes(canvas, playback, 0, last, arena, error))
        return false;
    draw_pieces(canvas, playback->puzzle, state);
    if (step == playback->count)
        draw_fault(canvas, playback, state);
    return true;
}

/* After a push the walker stands where the box was. */
static void draw_arrival(Canvas *canvas, State state, Ink ink)
{
    const Arc arc = {square_centre(state.player), square_centre(state.box), 0};
    shape_arrow(canvas, arc, 0.3, 0.22, push_pen(canvas, ink));
}

static void draw_small_box(Canvas *canvas, Point centre)
{
    boxes_draw_piece(canvas, PIECE_BOX, centre, 0.6, false);
}

static bool shows_arrows(const SearchLayers *search, double cell)
{
    return cell >= MIN_ARROW_CELL && search->table.count;
}

static void draw_arrivals(Canvas *canvas, const SearchLayers *search, size_t layer)
{
    for (size_t i = search->layers[layer].first; i < search->layers[layer].entered; i++) {
        const State state = search->table.states[i];
        draw_small_box(canvas, square_centre(state.box));
        draw_arrival(canvas, state,
                     search_layers_reached_before(search, layer, state.box) ? INK_MOTION
                                                                            : INK_PATH);
    }
}

static bool draw_layer(const SearchLayers *search, size_t layer, Canvas *canvas, Arena *arena,
                       Error *error)
{
    if (!search_layers_shade(search, layer, "", canvas, arena))
        return FAIL_MEMORY(error);
    Move start;
    if (layer == 0 && boxes_moves.next_start(search->puzzle, &(size_t){0}, &start))
        draw_pieces(canvas, search->puzzle, start.to);
    else
        draw_piece(canvas, PIECE_TARGET, find_target(search->puzzle), 1);
    if (layer > 0 && layer < search->count && shows_arrows(search, canvas->cell))
        draw_arrivals(canvas, search, layer);
    return true;
}

static bool draw_trace(const Playback *playback, size_t first, Canvas *canvas, Arena *arena,
                       Error *error)
{
    if (!draw_pushes(canvas, playback, first, playback->count - 1, arena, error))
        return false;
    draw_pieces(canvas, playback->puzzle, playback->steps[first].state);
    return true;
}

static void sample_push(Canvas *canvas)
{
    shape_arrow(canvas, (Arc){{0.1, 0.5}, {1, 0.5}, 0}, 0, 0, push_pen(canvas, INK_PATH));
}

static void sample_walk(Canvas *canvas)
{
    shape_arrow(canvas, (Arc){{0.1, 0.5}, {1, 0.5}, 0}, 0, 0, walk_pen(canvas));
}

static FrameLegend step_legend(const Playback *playback, double cell)
{
    (void)playback, (void)cell;
    return (FrameLegend){{
        {"boxes.walker", 1, boxes_sample_walker},
        {"boxes.box", 1, boxes_sample_box},
        {"boxes.target", 1, boxes_sample_target},
        {"boxes.push", 1, sample_push},
        {"boxes.walk", 1, sample_walk},
    }};
}

static FrameLegend layer_legend(const SearchLayers *search, double cell)
{
    return (FrameLegend){{
        search_symbol_reached(),
        search_symbol_new(cell),
        search_symbol_again(search, "frames.boxes.again"),
        {shows_arrows(search, cell) ? "boxes.push" : NULL, 1, sample_push},
    }};
}

const Animator boxes_animator = {
    .tracked = tracked,
    .draw_backdrop = draw_backdrop,
    .draw_step = draw_step,
    .draw_layer = draw_layer,
    .draw_trace = draw_trace,
    .step_legend = step_legend,
    .layer_legend = layer_legend,
};
