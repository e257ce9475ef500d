/* Racetrack in words and characters; its pictures are in picture.c. */
#include "grid/draw/board.h"
#include "grid/games/race/draw/drawn_path.h"
#include "grid/games/race/draw/picture.h"
#include "grid/games/race/rules.h"

static const Symbol legend[] = {
    {"race.start", 1, race_sample_start},       {"race.finish", 1, race_sample_finish},
    {"race.off-road", 1, board_sample_blocked}, {"race.step", 2, race_sample_step},
    {"race.jump", 2, race_sample_jump}, /* last, since a car has none */
};

static const Lesson lessons[] = {
    [RACE_JUMP] = {.title = "race.jump.title",
                   .rules = "race.jump.rules",
                   .legend_count = LENGTH(legend),
                   .example = "3\n6\nSOOOOO\n OOOOO\n  O  F\n; path: 0,0 1,0 2,1 2,3 2,5\n",
                   .counting = "race.counting"},
    [RACE_CAR] = {.title = "race.car.title",
                  .rules = "race.car.rules",
                  .legend_count = LENGTH(legend) - 1,
                  .example =
                      "3\n6\nSOOOOO\n OOOOO\n    F \n; rules: car\n; path: 0,0 1,0 2,1 2,3 2,5\n",
                  .counting = "race.car.counting"},
};

/* The other examples would break a speed limit of 1. */
static const char slow_example[] = "3\n4\nSOOO\n OOO\n   F\n; path: 0,0 1,0 2,1 2,2 2,3\n";

static Lesson lesson(Rules rules)
{
    Lesson lesson = lessons[rules.values[RACE_RULES]];
    lesson.question = "race.question";
    lesson.legend = legend;
    if (rules.values[RACE_MAX_SPEED] == 1) {
        lesson.example = slow_example;
        lesson.counting = "race.counting";
    }
    return lesson;
}

static void name_rules(Rules rules, const Wording *words, Buffer *out)
{
    const int limit = rules.values[RACE_MAX_SPEED];
    if (limit)
        WORDS_APPEND(words, out, race_is_car(rules) ? "race.car-max-speed" : "race.max-speed",
                     {"n", .number = (uint64_t)limit});
    else if (race_is_car(rules))
        buffer_puts(out, words_get(words, "race.car"));
}

static const char *fault_key(const DrawnPath *drawn)
{
    static const char *const keys[] = {
        [REPLAY_STOPS_SHORT] = "race.fault.short", [REPLAY_FALSE_START] = "race.fault.start",
        [REPLAY_SWERVES] = "race.fault.swerve",    [REPLAY_TOO_FAST] = "race.fault.speed",
        [REPLAY_SQUEEZES] = "race.fault.squeeze",  [REPLAY_OVERRUNS] = "race.fault.overrun"};
    if (drawn->replay.outcome != REPLAY_CRASHES)
        return keys[drawn->replay.outcome];
    if (!grid_contains(&drawn->puzzle->grid, drawn->replay.square))
        return "race.fault.outside";
    return race_is_car(drawn->puzzle->rules) ? "race.fault.crash" : "race.fault.landing";
}

static WordsPair square_text(Square square)
{
    return words_pair(square.row, square.col);
}

static WordsPair velocity_text(Square from, Square to)
{
    return words_pair(to.row - from.row, to.col - from.col);
}

static void explain_fault(const DrawnPath *drawn, const Wording *words, Buffer *out)
{
    const size_t moves = drawn->replay.legal_moves;
    const Square *squares = drawn->path.squares;
    const Square before = squares[moves ? moves - 1 : 0], from = squares[moves];
    const Square to = squares[MIN(moves + 1, drawn->path.count - 1)];
    const Square at = drawn->broken ? drawn->replay.square : from;
    WORDS_APPEND(words, out, fault_key(drawn), {"step", .number = moves + 2},
                 {"from", .text = square_text(from).text}, {"to", .text = square_text(to).text},
                 {"before", .text = velocity_text(before, from).text},
                 {"after", .text = velocity_text(from, to).text},
                 {"square", .text = square_text(at).text},
                 {"limit", .number = (uint64_t)drawn->puzzle->rules.values[RACE_MAX_SPEED]});
}

static bool explain(const Scene *scene, const Wording *words, Arena *arena, Buffer *out,
                    Error *error)
{
    DrawnPath drawn;
    if (!race_drawn_path(scene->puzzle, scene->path, arena, &drawn, error))
        return false;
    if (drawn.path.count == 0)
        buffer_puts(out, words_get(words, "race.fault.empty"));
    else if (drawn.replay.outcome != REPLAY_FINISHES)
        explain_fault(&drawn, words, out);
    else if (!square_equal(drawn.replay.square, drawn.path.squares[drawn.steps - 1]))
        WORDS_APPEND(words, out, "race.beyond",
                     {"finish", .text = square_text(drawn.replay.square).text},
                     {"aim", .text = square_text(drawn.path.squares[drawn.steps - 1]).text});
    return true;
}

static bool draw_text(const Scene *scene, TextCell *cells, Arena *arena, Error *error)
{
    static const TextCell plain[] = {[RACE_OFF_ROAD] = {.symbol = '#', .ink = INK_BLOCKED},
                                     [RACE_START] = {.symbol = 'S', .ink = INK_START},
                                     [RACE_FINISH] = {.symbol = 'F', .ink = INK_GOAL}};
    const Grid *grid = &scene->puzzle->grid;
    DrawnPath drawn;
    if (!race_drawn_path(scene->puzzle, scene->path, arena, &drawn, error))
        return false;
    race_drawn_path_crop(&drawn, scene->panel);
    for (size_t i = 0; i < grid_area(grid); i++)
        cells[i] = plain[(unsigned char)grid->squares[i]];
    for (size_t step = drawn.first; step < drawn.steps; step++)
        text_cell_visit(&cells[grid_index(grid, race_drawn_path_stop(&drawn, step))], step + 1);
    if (drawn.broken) {
        bool crashed = drawn.replay.outcome == REPLAY_CRASHES;
        Square square = crashed ? drawn.replay.square : drawn.path.squares[drawn.steps];
        if (grid_contains(grid, square))
            text_cell_fault(&cells[grid_index(grid, square)]);
    }
    return true;
}

/* Each move is a run. Two lines can also cross at a corner, with no square in common. */
static bool trace(const Scene *scene, Cutter *cutter, Arena *arena, Error *error)
{
    DrawnPath drawn;
    if (!race_drawn_path(scene->puzzle, scene->path, arena, &drawn, error))
        return false;
    for (size_t step = 1; step < drawn.steps; step++) {
        const Square from = drawn.path.squares[step - 1], to = race_drawn_path_stop(&drawn, step);
        cutter_start_run(cutter, step - 1, from);
        cutter_number(cutter, step + 1);
        for (RaceLine line = race_line(from, race_velocity(from, to)); race_line_advance(&line);) {
            if (line.by_corner && cutter_is_used(cutter, line.touched[0]) &&
                cutter_is_used(cutter, line.touched[1]))
                cutter_enter(cutter, line.touched[0]);
            cutter_enter(cutter, line.at);
        }
    }
    return true;
}

const Artist race_artist = {
    .draw = race_draw,
    .draw_bare = race_draw_bare,
    .trace = trace,
    .draw_text = draw_text,
    .explain = explain,
    .lesson = lesson,
    .name_rules = name_rules,

};
