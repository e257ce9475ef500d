/* Where typeset.c and surface.c, the two files that know cairo, meet. Both draw in the current
 * colour. */
#ifndef RENDER_BACKEND_SHOW_H
#define RENDER_BACKEND_SHOW_H

#include <cairo.h>

#include "render/backend/typeset.h"

/* False if memory ran out, now or while fitting any text. */
bool show_block(Typesetter *type, cairo_t *cairo, const Block *block, Point top_left);

/* See Canvas.label. */
void show_label(Typesetter *type, cairo_t *cairo, Rect box, const char *text, Face face);

#endif
