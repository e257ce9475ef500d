#include "render/panel.h"

#include <string.h>

#include "grid/reader.h"
#include "render/card.h"

/* In points. */
enum { EXAMPLE_WIDTH = 136, GUTTER = 18, EXAMPLE_CELL = 20, LEGEND_CELL = 13 };
static const double EM = 8.5, DOT = 0.5, RULE = 0.4;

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

static void draw_legend(const Job *job, Page *page, const Lesson *lesson, Point corner)
{
    for (size_t i = 0; i < lesson->legend_count; i++) {
        const Symbol *symbol = &lesson->legend[i];
        Block words = {.text = symbol->words, .size = 0.9 * EM};
        type_fit(job->type, &words, EXAMPLE_WIDTH);
        symbol->sample(page_canvas(page, (Frame){corner, LEGEND_CELL, DOT, false}));
        corner.x += symbol->squares_wide * LEGEND_CELL + 0.45 * EM;
        page_write(page, &words,
                   (Point){corner.x, corner.y + (LEGEND_CELL - words.extent.height) / 2});
        corner.x += words.extent.width + 1.4 * EM;
    }
}

/* Both give the height that they take. */
static double set_rules(const Job *job, Page *page, const Lesson *lesson, Point corner,
                        double width)
{
    Flow flow = {.type = job->type, .width = width};
    flow_add(&flow, FLOW_BELOW,
             (Block){.text = lesson->title, .face = FACE_BOLD, .size = 1.1 * EM});
    flow_add(&flow, FLOW_BELOW, (Block){.text = lesson->rules, .size = EM});
    if (job->settings->no_solution)
        flow_add(&flow, FLOW_BELOW,
                 (Block){.text = lesson->question, .face = FACE_BOLD, .size = 0.94 * EM});
    double legend_top = flow.height + 0.7 * EM;
    if (page) {
        flow_draw(&flow, page, corner);
        draw_legend(job, page, lesson, (Point){corner.x, corner.y + legend_top});
    }
    return legend_top + LEGEND_CELL;
}

static bool set_example(const Job *job, Page *page, const Example *example, Point corner,
                        double *height, Error *error)
{
    Puzzle puzzle;
    if (!reader_parse(example->puzzle, &puzzle, error))
        return false;
    Scene scene = {.puzzle = &puzzle, .path = notes_get(&puzzle.notes, "path")};
    Frame frame = {.cell = EXAMPLE_CELL, .dot = DOT};
    double words_top = card_board_size(&puzzle.grid, frame).height;
    Block words = {.text = example->words, .size = 0.88 * EM};
    type_fit(job->type, &words, EXAMPLE_WIDTH);
    *height = words_top + words.extent.height;
    if (page)
        page_write(page, &words, (Point){corner.x, corner.y + words_top});
    bool drawn = !page || card_draw_board(page, &scene, frame, corner, job->arena, error);
    puzzle_free(&puzzle);
    return drawn;
}

bool panel_draw(const Job *job, Page *page, Box *space, Error *error)
{
    for (size_t i = 0; i < job->count; i++) {
        if (is_taught_earlier(job, i))
            continue;
        Lesson lesson = lesson_of(&job->subjects[i]);
        double example_height;
        double rules_height = set_rules(job, page, &lesson, (Point){space->left, space->top},
                                        box_width(*space) - EXAMPLE_WIDTH - GUTTER);
        if (!set_example(job, page, &lesson.example,
                         (Point){space->right - EXAMPLE_WIDTH, space->top}, &example_height, error))
            return false;
        double bottom = space->top + MAX(rules_height, example_height) + EM;
        if (page)
            page_fill(page, (Box){space->left, bottom, space->right, bottom + RULE},
                      INK_BLOCKED_RULING);
        space->top = bottom + 1.1 * EM;
    }
    return true;
}
