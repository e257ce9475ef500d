/* The lines that a student writes on. They depend on the space alone, so that their number says
 * nothing of the answer. */
#ifndef RENDER_LAYOUT_BLANKS_H
#define RENDER_LAYOUT_BLANKS_H

#include "render/backend/surface.h"

typedef struct {
    Surface *surface;
    Typesetter *type;
    const Wording *words;
    double em;
} Blanks;

/* The least that the answer's blanks get of a puzzle's height. */
double blanks_height(double puzzle_height, double em);

/* One for each of the game's costs, then some for the path. */
void blanks_draw_answer(const Blanks *blanks, const Game *game, Rect space);

/* Along the bottom of the box. */
void blanks_draw_name(const Blanks *blanks, Rect box);

#endif
