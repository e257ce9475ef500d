#include "grid/games/race/draw/drawn_path.h"

#include "grid/games/race/rules.h"

/* What is known of a square. */
enum { IS_STOP = 1, IS_PASSED = 2 };

bool race_drawn_path(const Puzzle *puzzle, const char *path, Arena *arena, DrawnPath *drawn,
                     Error *error)
{
    *drawn = (DrawnPath){.puzzle = puzzle};
    if (path && !race_path_parse(path, arena, &drawn->path, error))
        return false;
    drawn->replay = race_replay(puzzle, drawn->path);
    ReplayOutcome outcome = drawn->replay.outcome;
    if (drawn->path.count && outcome != REPLAY_FALSE_START)
        drawn->steps = drawn->replay.legal_moves + 1;
    drawn->finished = outcome == REPLAY_FINISHES || outcome == REPLAY_OVERRUNS;
    drawn->broken = outcome != REPLAY_FINISHES && outcome != REPLAY_STOPS_SHORT;
    return true;
}

void race_drawn_path_crop(DrawnPath *drawn, const Panel *panel)
{
    if (!panel)
        return;
    drawn->first = panel->first_move;
    if (panel->end_move != SIZE_MAX) {
        drawn->steps = panel->end_move + 1;
        drawn->finished = drawn->broken = false;
    }
}

Square race_drawn_path_stop(const DrawnPath *drawn, size_t step)
{
    bool finishes = drawn->finished && step + 1 == drawn->steps;
    return finishes ? drawn->replay.square : drawn->path.squares[step];
}

/* Under `car`, a move ends where its line enters an F or meets the side of the road. */
static bool is_cut_short(const DrawnPath *drawn, size_t step)
{
    if (!race_is_car(drawn->puzzle->rules) || step == 0)
        return false;
    if (step < drawn->steps)
        return !square_equal(race_drawn_path_stop(drawn, step), drawn->path.squares[step]);
    return drawn->replay.outcome == REPLAY_CRASHES || drawn->replay.outcome == REPLAY_SQUEEZES;
}

/* Whether a car could not have made this legal move. */
static bool flies(const Grid *grid, Square from, Square to)
{
    for (RaceLine line = race_line(from, race_velocity(from, to)); race_line_advance(&line);)
        if (race_symbol(grid, line.at) == RACE_OFF_ROAD ||
            (line.by_corner && race_symbol(grid, line.touched[0]) == RACE_OFF_ROAD &&
             race_symbol(grid, line.touched[1]) == RACE_OFF_ROAD))
            return true;
    return false;
}

/* Whether a straight arrow would be lost among the others: it runs right through another step's
 * number, or joins two squares that the path has been to already. */
static bool retraces(const Grid *grid, const uint8_t *known, Square from, Square to)
{
    if (known[grid_index(grid, from)] & known[grid_index(grid, to)] & IS_PASSED)
        return true;
    Velocity velocity = race_velocity(from, to);
    for (RaceLine line = race_line(from, velocity); race_line_advance(&line);) {
        Velocity so_far = race_velocity(from, line.at);
        if (so_far.row * velocity.col == so_far.col * velocity.row && !square_equal(line.at, to) &&
            known[grid_index(grid, line.at)] & IS_STOP)
            return true;
    }
    return false;
}

static bool stays_inside(Arc arc, Rect field)
{
    for (int quarter = 1; quarter < 4; quarter++)
        if (!rect_holds(field, rect_around(arc_point(arc, quarter / 4.0), 0.1, 0.1)))
            return false;
    return true;
}

/* Swings the arc to the other side, and then less and less, until it stays on the picture. */
static double fitting_bow(Arc arc, Rect field)
{
    for (int tries = 0; tries < 12; tries++) {
        if (stays_inside(arc, field))
            return arc.bow;
        arc.bow *= tries % 2 ? -0.7 : -1;
    }
    return 0;
}

static void bend(Stride *stride, const DrawnPath *drawn, size_t step, const uint8_t *known,
                 Rect field)
{
    const Grid *grid = &drawn->puzzle->grid;
    Square from = drawn->path.squares[step - 1], to = drawn->path.squares[step];
    double length = distance_between(stride->arc.from, stride->arc.to);
    stride->jumps = flies(grid, from, to);
    if (retraces(grid, known, from, to))
        stride->arc.bow = MIN(0.36 * length, 0.62);
    else if (stride->jumps) /* upward */
        stride->arc.bow = MIN(0.16 * length, 0.5 + 0.05 * length) * (to.col > from.col ? -1 : 1);
    stride->arc.bow = fitting_bow(stride->arc, field);
}

static Stride straight_stride(const DrawnPath *drawn, size_t step)
{
    const Grid *grid = &drawn->puzzle->grid;
    Rect frame = {0, 0, grid->cols, grid->rows};
    Square to = drawn->path.squares[step];
    Point aim = square_centre(to);
    if (step == drawn->first) {
        aim = (Point){clamp(aim.x, 0, frame.right), clamp(aim.y, 0, frame.bottom)};
        return (Stride){.arc = {aim, aim, 0}, .aim = aim};
    }
    Square from = race_drawn_path_stop(drawn, step - 1);
    Point start = square_centre(from);
    Stride stride = {.aim = rect_cut(frame, start, aim), .cut_short = is_cut_short(drawn, step)};
    stride.arc = (Arc){start, stride.aim, 0};
    if (stride.cut_short) {
        Fraction entry = race_entry(from, to, drawn->replay.square);
        stride.arc.to = point_between(start, aim, (double)entry.numerator / entry.denominator);
    }
    return stride;
}

Stride *race_drawn_path_strides(const DrawnPath *drawn, Rect field, Arena *arena)
{
    const Grid *grid = &drawn->puzzle->grid;
    Stride *strides = arena_alloc(arena, drawn->steps + 1, sizeof *strides);
    uint8_t *known = arena_zeroed(arena, drawn->steps ? grid_area(grid) : 1, 1);
    if (!strides || !known)
        return NULL;
    for (size_t step = drawn->first; step < drawn->steps; step++)
        known[grid_index(grid, race_drawn_path_stop(drawn, step))] = IS_STOP;
    for (size_t step = drawn->first; step < drawn->steps + drawn->broken; step++) {
        strides[step] = straight_stride(drawn, step);
        if (step == drawn->first || step == drawn->steps || strides[step].cut_short)
            continue;
        known[grid_index(grid, drawn->path.squares[step - 1])] |= IS_PASSED;
        bend(&strides[step], drawn, step, known, field);
    }
    return strides;
}
