/* Racetrack in words and characters; its pictures are in picture.c. */
#include "grid/draw/board.h"
#include "grid/games/race/draw/drawn_path.h"
#include "grid/games/race/draw/picture.h"

static const Symbol legend[] = {
    {"start", 1, race_sample_start},       {"finish", 1, race_sample_finish},
    {"off-road", 1, board_sample_blocked}, {"step", 2, race_sample_step},
    {"jump", 2, race_sample_jump}, /* last, since a car has none */
};

#define MOVING                                                                                     \
    "You start on any S, standing still. In each step you move by your velocity, and may then "    \
    "change each of its two parts, rows and columns, by at most\u00a01. "

static const Lesson lessons[] = {
    [RACE_JUMP] = {.title = "Rules of Racetrack",
                   .rules = MOVING
                   "You may fly over off-road squares but not land on one or leave the grid, "
                   "and you finish by landing on an F, at any speed.",
                   .legend_count = LENGTH(legend),
                   .example = "1\n5\nS O F\n; path: 0,0 0,1 0,3 0,4\n"},
    [RACE_CAR] = {.title = "Car rules of Racetrack",
                  .rules = MOVING
                  "Your straight line, from centre to centre, may touch a corner of an off-road "
                  "square but not enter one or squeeze between two, "
                  "and you finish as soon as it enters an F.",
                  .legend_count = LENGTH(legend) - 1,
                  .example = "1\n5\nS   F\n; rules: car\n; path: 0,0 0,1 0,3 0,4\n"},
};

/* The other examples would break a speed limit of 1. */
static const char slow_example[] = "1\n4\nS  F\n; path: 0,0 0,1 0,2 0,3\n";

static Lesson lesson(Rules rules)
{
    Lesson lesson = lessons[rules.values[RACE_RULES]];
    lesson.question = "Find a path with the fewest steps, or show that there is none. Write its "
                      "squares as row,column.";
    lesson.legend = legend;
    lesson.counting = "Four steps: standing still on S counts as the first.";
    if (rules.values[RACE_MAX_SPEED] == 1)
        lesson.example = slow_example;
    return lesson;
}

static void name_rules(Rules rules, Buffer *out)
{
    int limit = rules.values[RACE_MAX_SPEED];
    if (race_is_car(rules))
        buffer_puts(out, limit ? "car rules, " : "car rules");
    if (limit)
        buffer_printf(out, "speed at most %d along each axis", limit);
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
    for (size_t i = 0; i < grid_area(grid); i++)
        cells[i] = plain[(unsigned char)grid->squares[i]];
    for (size_t step = 0; step < drawn.steps; step++)
        text_cell_visit(&cells[grid_index(grid, race_drawn_path_stop(&drawn, step))], step + 1);
    if (drawn.broken) {
        bool crashed = drawn.replay.outcome == REPLAY_CRASHES;
        Square square = crashed ? drawn.replay.square : drawn.path.squares[drawn.steps];
        if (grid_contains(grid, square))
            text_cell_fault(&cells[grid_index(grid, square)]);
    }
    return true;
}

const Artist race_artist = {
    .draw = race_draw,
    .draw_text = draw_text,
    .text_legend = "S start, F finish, # off-road",
    .lesson = lesson,
    .name_rules = name_rules,
    .heat_meaning = "fewest steps to reach the square",
};
