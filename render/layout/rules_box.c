#include "render/layout/rules_box.h"

#include <string.h>

#include "grid/cli/program.h"
#include "grid/io/reader.h"
#include "render/layout/puzzle_parts.h"

/* In ems. */
static const double EXAMPLE_WIDTH = 15.5, GUTTER = 2, EXAMPLE_CELL = 2.5, LEGEND_CELL = 1.6;

typedef struct {
    const RenderJob *job;
    Surface *surface;
    Lesson lesson;
    double em;
} RulesBox;

static Lesson lesson_of(const PreparedPuzzle *prepared)
{
    return prepared_artist(prepared)->lesson(prepared->puzzle.rules);
}

static bool is_taught_earlier(const RenderJob *job, size_t index)
{
    for (size_t i = 0; i < index; i++)
        if (strcmp(lesson_of(&job->puzzles[i]).title, lesson_of(&job->puzzles[index]).title) == 0)
            return true;
    return false;
}

static void draw_legend(const RulesBox *rules_box, Point corner)
{
    double em = rules_box->em, cell = LEGEND_CELL * em;
    for (size_t i = 0; i < rules_box->lesson.legend_count; i++) {
        const Symbol *symbol = &rules_box->lesson.legend[i];
        Block words = {.text = symbol->words, .size = 0.88 * em};
        typeset_fit(rules_box->job->type, &words, EXAMPLE_WIDTH * em);
        symbol->sample(surface_canvas(rules_box->surface, (Frame){corner, cell, SHEET_DOT, false}));
        corner.x += symbol->squares_wide * cell + 0.35 * em;
        surface_write(rules_box->surface, &words,
                      (Point){corner.x, corner.y + (cell - words.extent.height) / 2});
        corner.x += words.extent.width + 0.9 * em;
    }
}

/* This and the next move the column's bottom down past what they set. */
static void set_rules(const RulesBox *rules_box, Rect *column)
{
    const Lesson *lesson = &rules_box->lesson;
    double em = rules_box->em;
    Flow flow = {.type = rules_box->job->type, .width = rect_width(*column)};
    flow_add(&flow, FLOW_BELOW, (Block){.text = lesson->title, .face = FACE_BOLD, .size = em});
    flow_add(&flow, FLOW_BELOW, (Block){.text = lesson->rules, .size = em});
    if (rules_box->job->settings->no_solution) {
        flow.height += 0.3 * em;
        flow_add(&flow, FLOW_BELOW,
                 (Block){.text = lesson->question, .face = FACE_BOLD, .size = 0.92 * em});
    }
    double legend_top = column->top + flow.height + 0.8 * em;
    column->bottom = legend_top + LEGEND_CELL * em;
    if (rules_box->surface) {
        flow_draw(&flow, rules_box->surface, (Point){column->left, column->top});
        draw_legend(rules_box, (Point){column->left, legend_top});
    }
}

static bool set_example(const RulesBox *rules_box, Rect *column, Error *error)
{
    Puzzle puzzle;
    if (!reader_parse(program_games(), rules_box->lesson.example, &puzzle, error))
        return false;
    double em = rules_box->em;
    Scene scene = {.puzzle = &puzzle, .path = notes_get(&puzzle.notes, "path")};
    Frame frame = {.cell = EXAMPLE_CELL * em, .dot = SHEET_DOT};
    Flow flow = {.type = rules_box->job->type, .width = rect_width(*column)};
    flow_add(&flow, FLOW_BELOW, (Block){.text = "Example", .face = FACE_BOLD, .size = em});
    flow_add(&flow, FLOW_BESIDE, (Block){.text = scene.path, .face = FACE_MONO, .size = 0.9 * em});
    Point board = {column->left, column->top + flow.height + 0.4 * em};
    flow.height += parts_board_size(&puzzle.grid, frame).height + 0.5 * em;
    flow_add(&flow, FLOW_BELOW, (Block){.text = rules_box->lesson.counting, .size = 0.88 * em});
    column->bottom = column->top + flow.height;
    if (rules_box->surface)
        flow_draw(&flow, rules_box->surface, (Point){column->left, column->top});
    bool drawn = !rules_box->surface || parts_draw_board(rules_box->surface, &scene, frame, board,
                                                         rules_box->job->arena, error);
    puzzle_free(&puzzle);
    return drawn;
}

/* The more there is on a page, the smaller its lessons are set. */
static double choose_em(const RenderJob *job)
{
    size_t lessons = 0;
    for (size_t i = 0; i < job->count; i++)
        lessons += !is_taught_earlier(job, i);
    return lessons > 1 ? 7 : job->settings->per_page > 2 ? 8 : 9.5;
}

bool rules_box_draw(const RenderJob *job, Surface *surface, Rect *space, Error *error)
{
    double em = choose_em(job);
    for (size_t i = 0; i < job->count; i++) {
        if (is_taught_earlier(job, i))
            continue;
        RulesBox rules_box = {job, surface, lesson_of(&job->puzzles[i]), em};
        Rect rules = *space, example = *space;
        example.left = space->right - EXAMPLE_WIDTH * em;
        rules.right = example.left - GUTTER * em;
        set_rules(&rules_box, &rules);
        if (!set_example(&rules_box, &example, error))
            return false;
        double bottom = MAX(rules.bottom, example.bottom) + 0.9 * em;
        if (surface)
            surface_fill(surface, (Rect){space->left, bottom, space->right, bottom + SHEET_DOT},
                         INK_BLOCKED_RULING);
        space->top = bottom + 1.1 * em;
    }
    return true;
}
