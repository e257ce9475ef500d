/* File names such as solution-%02d.png. Only %d, with or without a width, means anything in one:
 * the rest is the user's text. */
#ifndef RENDER_FILENAME_PATTERN_H
#define RENDER_FILENAME_PATTERN_H

#include "grid/base/buffer.h"
#include "grid/base/error.h"

bool pattern_check(const char *pattern, bool *numbered, Error *error);

/* Appends the name for this number, which is padded with zeros. */
void pattern_expand(const char *pattern, size_t number, Buffer *name);

#endif
