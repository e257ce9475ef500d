/* Changing a plan. A style says how its walls may be altered; the rest is the same for all. */
#ifndef GRID_GAMES_BOXES_STYLES_EDIT_H
#define GRID_GAMES_BOXES_STYLES_EDIT_H

#include "grid/games/boxes/styles/plan.h"

/* Changes the walls at or near a square. False if it changed nothing. */
typedef bool Alteration(GenContext *context, Square square);

/* Sets the box and the walker on the walls that a style has just laid. */
void boxes_edit_begin(GenContext *context);

/* Moves the box or the walker, and says so; or more often, does nothing. */
bool boxes_edit_pieces(GenContext *context);

/* Makes one alteration, as close to `near` as it will go. */
void boxes_edit_walls(GenContext *context, Square near, Alteration *alter);

/* For Style.edit and Style.spoil. */
void boxes_edit_plan(GenContext *context, const Solution *now, Alteration *alter);
void boxes_edit_spoil(GenContext *context, const Solution *now, Alteration *alter);

#endif
