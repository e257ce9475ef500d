/* Pages to print: questions to hand out, or their key. */
#ifndef RENDER_SHEETS_H
#define RENDER_SHEETS_H

#include "render/job.h"
#include "render/page.h"

/* Gives a document that is ready to save into `out`, or NULL. */
Page *sheets_draw(const Job *job, Buffer *out, Error *error);

#endif
