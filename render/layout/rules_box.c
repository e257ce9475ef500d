#include "render/layout/rules_box.h"

#include <string.h>

#include "grid/io/reader.h"
#include "render/layout/puzzle_parts.h"

/* In ems. */
static const double EXAMPLE_WIDTH = 15.5, GUTTER = 2, EXAMPLE_CELL = 2.5, LEGEND_CELL = 1.6;

typedef struct {
    const Job *job;
    Page *page;
    Lesson lesson;
    double em;
} Panel;

static Lesson lesson_of(const Subject *subject)
{
    return subject_artist(subject)->lesson(subject->puzzle.rules);
}

static bool is_taught_earlier(const Job *job, size_t index)
{
    for (size_t i = 0; i < index; i++)
        if (strcmp(lesson_of(&job->subjects[i]).title, lesson_of(&job->subjects[index]).title) == 0)
            return true;
    return false;
}

static void draw_legend(const Panel *panel, Point corner)
{
    double em = panel->em, cell = LEGEND_CELL * em;
    for (size_t i = 0; i < panel->lesson.legend_count; i++) {
        const Symbol *symbol = &panel->lesson.legend[i];
        Block words = {.text = symbol->words, .size = 0.88 * em};
        type_fit(panel->job->type, &words, EXAMPLE_WIDTH * em);
        symbol->sample(page_canvas(panel->page, (Frame){corner, cell, SHEET_DOT, false}));
        corner.x += symbol->squares_wide * cell + 0.35 * em;
        page_write(panel->page, &words,
                   (Point){corner.x, corner.y + (cell - words.extent.height) / 2});
        corner.x += words.extent.width + 0.9 * em;
    }
}

/* This and the next move the column's bottom down past what they set. */
static void set_rules(const Panel *panel, Box *column)
{
    const Lesson *lesson = &panel->lesson;
    double em = panel->em;
    Flow flow = {.type = panel->job->type, .width = box_width(*column)};
    flow_add(&flow, FLOW_BELOW, (Block){.text = lesson->title, .face = FACE_BOLD, .size = em});
    flow_add(&flow, FLOW_BELOW, (Block){.text = lesson->rules, .size = em});
    if (panel->job->settings->no_solution) {
        flow.height += 0.3 * em;
        flow_add(&flow, FLOW_BELOW,
                 (Block){.text = lesson->question, .face = FACE_BOLD, .size = 0.92 * em});
    }
    double legend_top = column->top + flow.height + 0.8 * em;
    column->bottom = legend_top + LEGEND_CELL * em;
    if (panel->page) {
        flow_draw(&flow, panel->page, (Point){column->left, column->top});
        draw_legend(panel, (Point){column->left, legend_top});
    }
}

static bool set_example(const Panel *panel, Box *column, Error *error)
{
    Puzzle puzzle;
    if (!reader_parse(panel->lesson.example, &puzzle, error))
        return false;
    double em = panel->em;
    Scene scene = {.puzzle = &puzzle, .path = notes_get(&puzzle.notes, "path")};
    Frame frame = {.cell = EXAMPLE_CELL * em, .dot = SHEET_DOT};
    Flow flow = {.type = panel->job->type, .width = box_width(*column)};
    flow_add(&flow, FLOW_BELOW, (Block){.text = "Example", .face = FACE_BOLD, .size = em});
    flow_add(&flow, FLOW_BESIDE, (Block){.text = scene.path, .face = FACE_MONO, .size = 0.9 * em});
    Point board = {column->left, column->top + flow.height + 0.4 * em};
    flow.height += card_board_size(&puzzle.grid, frame).height + 0.5 * em;
    flow_add(&flow, FLOW_BELOW, (Block){.text = panel->lesson.counting, .size = 0.88 * em});
    column->bottom = column->top + flow.height;
    if (panel->page)
        flow_draw(&flow, panel->page, (Point){column->left, column->top});
    bool drawn = !panel->page ||
                 card_draw_board(panel->page, &scene, frame, board, panel->job->arena, error);
    puzzle_free(&puzzle);
    return drawn;
}

/* The more there is on a page, the smaller its lessons are set. */
static double choose_em(const Job *job)
{
    size_t lessons = 0;
    for (size_t i = 0; i < job->count; i++)
        lessons += !is_taught_earlier(job, i);
    return lessons > 1 ? 7 : job->settings->per_page > 2 ? 8 : 9.5;
}

bool panel_draw(const Job *job, Page *page, Box *space, Error *error)
{
    double em = choose_em(job);
    for (size_t i = 0; i < job->count; i++) {
        if (is_taught_earlier(job, i))
            continue;
        Panel panel = {job, page, lesson_of(&job->subjects[i]), em};
        Box rules = *space, example = *space;
        example.left = space->right - EXAMPLE_WIDTH * em;
        rules.right = example.left - GUTTER * em;
        set_rules(&panel, &rules);
        if (!set_example(&panel, &example, error))
            return false;
        double bottom = MAX(rules.bottom, example.bottom) + 0.9 * em;
        if (page)
            page_fill(page, (Box){space->left, bottom, space->right, bottom + SHEET_DOT},
                      INK_BLOCKED_RULING);
        space->top = bottom + 1.1 * em;
    }
    return true;
}
