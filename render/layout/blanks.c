#include "render/layout/blanks.h"

/* In ems. */
static const double PITCH = 2.1, COST_WIDTH = 6.5, LABEL_GAP = 0.4;

enum { MAX_PATH_LINES = 6 };

double blanks_height(double puzzle_height, double em)
{
    int path_lines = puzzle_height > 400 ? 4 : puzzle_height > 200 ? 2 : 1;
    return (1 + path_lines) * PITCH * em;
}

/* A label leaves at least a third of the width to write in. */
static Block fit_label(const Blanks *blanks, const char *key, double width)
{
    Block label = {.text = words_get(blanks->words, key),
                   .size = 0.87 * blanks->em,
                   .min_size = 0.5 * blanks->em,
                   .lines = 1.6};
    typeset_fit(blanks->type, &label, width * 2 / 3);
    return label;
}

static void draw_line(const Blanks *blanks, Rect box)
{
    box.top = box.bottom - SHEET_DOT;
    surface_fill(blanks->surface, box, INK_EDGE);
}

/* Along the bottom of the box, with the label at the end where reading starts. */
static void draw_blank(const Blanks *blanks, const Block *label, Rect box)
{
    Point corner = {label->right_to_left ? box.right - label->extent.width : box.left,
                    box.bottom - label->extent.height};
    surface_write(blanks->surface, label, corner);
    double taken = label->extent.width + LABEL_GAP * blanks->em;
    if (label->right_to_left)
        box.right -= taken;
    else
        box.left += taken;
    draw_line(blanks, box);
}

static void draw_costs(const Blanks *blanks, const Game *game, Rect line)
{
    const double share =
        game->costs[1].name ? (rect_width(line) - blanks->em) / 2 : rect_width(line);
    double indent = 0;
    for (size_t i = 0; i < MAX_COSTS && game->costs[i].name; i++) {
        const WordsKey cost = words_key(game->name, game->costs[i].name);
        const Block label = fit_label(blanks, words_key(cost.text, "blank").text, share);
        const double width = MIN(share, label.extent.width + COST_WIDTH * blanks->em);
        const double left = label.right_to_left ? line.right - indent - width : line.left + indent;
        draw_blank(blanks, &label, (Rect){left, line.top, left + width, line.bottom});
        indent += width + blanks->em;
    }
}

void blanks_draw_answer(const Blanks *blanks, const Game *game, Rect space)
{
    const double pitch = PITCH * blanks->em;
    const Block label = fit_label(blanks, "sheet.path", rect_width(space));
    Rect line = {space.left, space.top, space.right, space.top + pitch};
    draw_costs(blanks, game, line);
    for (size_t i = 0; i < MAX_PATH_LINES && line.bottom + pitch <= space.bottom + 0.01; i++) {
        line.bottom += pitch;
        if (i == 0)
            draw_blank(blanks, &label, line);
        else
            draw_line(blanks, line);
    }
}

void blanks_draw_name(const Blanks *blanks, Rect box)
{
    const Block label = fit_label(blanks, "sheet.name", rect_width(box));
    draw_blank(blanks, &label, box);
}
