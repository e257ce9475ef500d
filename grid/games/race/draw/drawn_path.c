#include "grid/games/race/draw/drawn_path.h"

#include "grid/games/race/rules.h"

/* What is known of a square. */
enum { IS_STOP = 1, IS_PASSED = 2 };

bool race_course(const Puzzle *puzzle, const char *path, Arena *arena, Course *course, Error *error)
{
    *course = (Course){.puzzle = puzzle};
    if (path && !race_path_parse(path, arena, &course->path, error))
        return false;
    course->replay = race_replay(puzzle, course->path);
    ReplayOutcome outcome = course->replay.outcome;
    if (course->path.count && outcome != REPLAY_FALSE_START)
        course->steps = course->replay.legal_moves + 1;
    course->finished = outcome == REPLAY_FINISHES || outcome == REPLAY_OVERRUNS;
    course->broken = outcome != REPLAY_FINISHES && outcome != REPLAY_STOPS_SHORT;
    return true;
}

Square race_course_stop(const Course *course, size_t step)
{
    bool finishes = course->finished && step + 1 == course->steps;
    return finishes ? course->replay.square : course->path.squares[step];
}

/* Under `car`, a move ends where its line enters an F or meets the side of the road. */
static bool is_cut_short(const Course *course, size_t step)
{
    if (!race_is_car(course->puzzle->rules) || step == 0)
        return false;
    if (step < course->steps)
        return !square_equal(race_course_stop(course, step), course->path.squares[step]);
    return course->replay.outcome == REPLAY_CRASHES || course->replay.outcome == REPLAY_SQUEEZES;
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

static bool stays_inside(Arc arc, Box field)
{
    for (int quarter = 1; quarter < 4; quarter++)
        if (!box_holds(field, box_around(arc_point(arc, quarter / 4.0), 0.1, 0.1)))
            return false;
    return true;
}

/* Swings the arc to the other side, and then less and less, until it stays on the picture. */
static double fitting_bow(Arc arc, Box field)
{
    for (int tries = 0; tries < 12; tries++) {
        if (stays_inside(arc, field))
            return arc.bow;
        arc.bow *= tries % 2 ? -0.7 : -1;
    }
    return 0;
}

static void bend(Stride *stride, const Course *course, size_t step, const uint8_t *known, Box field)
{
    const Grid *grid = &course->puzzle->grid;
    Square from = course->path.squares[step - 1], to = course->path.squares[step];
    double length = distance_between(stride->arc.from, stride->arc.to);
    stride->jumps = flies(grid, from, to);
    if (retraces(grid, known, from, to))
        stride->arc.bow = MIN(0.36 * length, 0.62);
    else if (stride->jumps) /* upward, as a thrown thing flies */
        stride->arc.bow = MIN(0.16 * length, 0.5 + 0.05 * length) * (to.col > from.col ? -1 : 1);
    stride->arc.bow = fitting_bow(stride->arc, field);
}

static Stride straight_stride(const Course *course, size_t step)
{
    const Grid *grid = &course->puzzle->grid;
    Box frame = {0, 0, grid->cols, grid->rows};
    Square to = course->path.squares[step];
    Point aim = square_centre(to);
    if (step == 0) {
        aim = (Point){clamp(aim.x, 0, frame.right), clamp(aim.y, 0, frame.bottom)};
        return (Stride){.arc = {aim, aim, 0}, .aim = aim};
    }
    Square from = race_course_stop(course, step - 1);
    Point start = square_centre(from);
    Stride stride = {.aim = box_cut(frame, start, aim), .cut_short = is_cut_short(course, step)};
    stride.arc = (Arc){start, stride.aim, 0};
    if (stride.cut_short) {
        Fraction entry = race_entry(from, to, course->replay.square);
        stride.arc.to = point_between(start, aim, (double)entry.numerator / entry.denominator);
    }
    return stride;
}

Stride *race_course_strides(const Course *course, Box field, Arena *arena)
{
    const Grid *grid = &course->puzzle->grid;
    Stride *strides = arena_alloc(arena, course->steps + 1, sizeof *strides);
    uint8_t *known = arena_zeroed(arena, course->steps ? grid_area(grid) : 1, 1);
    if (!strides || !known)
        return NULL;
    for (size_t step = 0; step < course->steps; step++)
        known[grid_index(grid, race_course_stop(course, step))] = IS_STOP;
    for (size_t step = 0; step < course->steps + course->broken; step++) {
        strides[step] = straight_stride(course, step);
        if (step == 0 || step == course->steps || strides[step].cut_short)
            continue;
        known[grid_index(grid, course->path.squares[step - 1])] |= IS_PASSED;
        bend(&strides[step], course, step, known, field);
    }
    return strides;
}
