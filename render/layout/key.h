/* What an answer key says under a puzzle. */
#ifndef RENDER_LAYOUT_KEY_H
#define RENDER_LAYOUT_KEY_H

#include "render/backend/text_flow.h"
#include "render/prepared_puzzle.h"

/* False if the path needs more than `path_height`; the key then says that it follows later. */
bool key_set(Flow *flow, const PreparedPuzzle *prepared, const Wording *words, double em,
             double path_height);

#endif
