#include "render/layout/blanks.h"

#include <ctype.h>
#include <stdio.h>

/* In ems. */
static const double PITCH = 2.1, COST_WIDTH = 11, NAME_WIDTH = 20;

enum { MAX_PATH_LINES = 6 };

double blanks_height(double slot_height, double em)
{
    int path_lines = slot_height > 400 ? 4 : slot_height > 200 ? 2 : 1;
    return (1 + path_lines) * PITCH * em;
}

/* Along the bottom of the box, after the word if there is one. */
static void draw_blank(const Blanks *blanks, const char *word, Rect box)
{
    if (word) {
        char text[32];
        snprintf(text, sizeof text, "%c%s:", toupper((unsigned char)word[0]), word + 1);
        Block block = {.text = text, .size = 0.87 * blanks->em};
        typeset_fit(blanks->type, &block, rect_width(box));
        surface_write(blanks->surface, &block, (Point){box.left, box.bottom - block.extent.height});
        box.left += block.extent.width + 0.4 * blanks->em;
    }
    box.top = box.bottom - SHEET_DOT;
    surface_fill(blanks->surface, box, INK_EDGE);
}

void blanks_draw_answer(const Blanks *blanks, const Game *game, Rect space)
{
    double pitch = PITCH * blanks->em;
    double width = MIN(COST_WIDTH * blanks->em, rect_width(space) / MAX_COSTS);
    Rect line = {space.left, space.top, space.right, space.top + pitch};
    for (size_t i = 0; i < MAX_COSTS && game->costs[i].name; i++) {
        double left = space.left + (double)i * width;
        draw_blank(blanks, game->costs[i].name,
                   (Rect){left, line.top, left + width - blanks->em, line.bottom});
    }
    for (size_t i = 0; i < MAX_PATH_LINES && line.bottom + pitch <= space.bottom + 0.01; i++) {
        line.bottom += pitch;
        draw_blank(blanks, i == 0 ? "path" : NULL, line);
    }
}

void blanks_draw_name(const Blanks *blanks, Rect space)
{
    double width = NAME_WIDTH * blanks->em;
    if (width + blanks->em < rect_width(space))
        draw_blank(blanks, "name",
                   (Rect){space.right - width, space.top, space.right,
                          space.top + LINE_SPACING * blanks->em});
}
