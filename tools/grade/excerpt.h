/* A few printable lines of what a program wrote, indented under a label. */
#ifndef TOOLS_GRADE_EXCERPT_H
#define TOOLS_GRADE_EXCERPT_H

#include "grid/judge/dialect.h"

/* Says so if there is nothing. */
void excerpt_start(const char *label, TextSpan text, Buffer *out);

/* Appends nothing if there is nothing. */
void excerpt_end(const char *label, const Buffer *text, Buffer *out);

/* One line, however long. */
void excerpt_whole(const char *label, const Buffer *text, Buffer *out);

#endif
