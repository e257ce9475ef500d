/* Users' text, made fit for a page. */
#ifndef RENDER_BACKEND_PRINTABLE_H
#define RENDER_BACKEND_PRINTABLE_H

#include "grid/base/buffer.h"

/* Appends one line of valid UTF-8 in which anything that is no character to print is spelled \xNN.
 * After about `most` bytes it ends with an ellipsis, and is false. */
bool words_printable(Buffer *out, const char *text, size_t most);

#endif
