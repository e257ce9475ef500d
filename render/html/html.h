/* A set as one HTML file in which its puzzles can be played. */
#ifndef RENDER_HTML_HTML_H
#define RENDER_HTML_HTML_H

#include "render/prepared_puzzle.h"

/* A browser takes seconds to draw a larger grid. */
enum { HTML_MAX_SQUARES = 1000000 };

/* Appends the page. */
bool html_write(const Settings *settings, const PreparedPuzzle *puzzles, size_t count, Buffer *out,
                Error *error);

#endif
