/* The lessons at the top of a sheet: each game's rules, legend and worked example. */
#ifndef RENDER_PANEL_H
#define RENDER_PANEL_H

#include "render/job.h"
#include "render/page.h"

/* Sets the lessons of the job's puzzles at the top of `space`, and takes their room from it.
 * With no page, it only takes the room. */
bool panel_draw(const Job *job, Page *page, Box *space, Error *error);

#endif
