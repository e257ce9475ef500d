/* A puzzle and its path in characters. */
#ifndef RENDER_TERMINAL_H
#define RENDER_TERMINAL_H

#include "render/prepared_puzzle.h"

void terminal_title(const Settings *settings, Buffer *out);
bool terminal_draw(const PreparedPuzzle *prepared, const Settings *settings, Arena *arena,
                   Buffer *out, Error *error);

#endif
