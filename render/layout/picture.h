/* A picture cropped to its puzzles: one, or a contact sheet of them all. */
#ifndef RENDER_LAYOUT_PICTURE_H
#define RENDER_LAYOUT_PICTURE_H

#include "render/backend/surface.h"
#include "render/prepared_puzzle.h"

/* Gives a page that is ready to save into `out`, or NULL. */
Surface *picture_draw(const RenderJob *job, Buffer *out, Error *error);

#endif
