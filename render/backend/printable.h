/* Users' text, made fit for a page. */
#ifndef RENDER_BACKEND_PRINTABLE_H
#define RENDER_BACKEND_PRINTABLE_H

#include "grid/base/buffer.h"

/* Appends one line of valid UTF-8 in which anything that is no character to print is spelled \xNN.
 * After about `max` bytes it ends with an ellipsis, and is false. */
bool printable_line(Buffer *out, const char *text, size_t max);

#endif
