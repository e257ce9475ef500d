/* A picture cropped to its puzzles: one, or a contact sheet of them all. */
#ifndef RENDER_FIGURE_H
#define RENDER_FIGURE_H

#include "render/job.h"
#include "render/page.h"

/* Gives a page that is ready to save into `out`, or NULL. */
Page *figure_draw(const Job *job, Buffer *out, Error *error);

#endif
