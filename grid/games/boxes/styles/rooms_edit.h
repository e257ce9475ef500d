/* The two ways in which a warehouse is altered. Both are Alterations. */
#ifndef GRID_GAMES_BOXES_STYLES_ROOMS_EDIT_H
#define GRID_GAMES_BOXES_STYLES_ROOMS_EDIT_H

#include "grid/games/boxes/styles/plan.h"

/* Adds or removes a door or a pillar, and usually does the reverse nearby. */
bool boxes_rooms_refit(GenContext *context, Square square);

/* Builds, clears or moves a little wall, and leaves the outlines about as straight as they were. */
bool boxes_rooms_rebuild(GenContext *context, Square square);

#endif
