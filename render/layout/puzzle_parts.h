/* The parts of one puzzle's place on a picture or a sheet: caption, board and scale of heat. */
#ifndef RENDER_LAYOUT_PUZZLE_PARTS_H
#define RENDER_LAYOUT_PUZZLE_PARTS_H

#include "render/backend/text_flow.h"
#include "render/prepared_puzzle.h"

/* `em` is the size of the caption's letters. */
Flow card_caption(const Subject *subject, Typesetter *type, double width, double em);

/* The frame's origin is not used. */
Size card_board_size(const Grid *grid, Frame frame);
bool card_draw_board(Page *page, const Scene *scene, Frame frame, Point top_left, Arena *arena,
                     Error *error);

/* The scale takes no room, and is not drawn, if there is no heat. */
double card_scale_height(const Subject *subject, double em);
void card_draw_scale(Page *page, const Subject *subject, Typesetter *type, Box box, double em);

#endif
