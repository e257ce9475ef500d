/* The two ways in which a warehouse is altered. Both are Alterations. */
#ifndef GRID_BOXES_STYLES_MASONRY_H
#define GRID_BOXES_STYLES_MASONRY_H

#include "grid/boxes/styles/draft.h"

/* Adds or removes a door or a pillar, and usually does the reverse nearby. */
bool masonry_refit(Workshop *shop, Square square);

/* Builds, clears or moves a little wall, and leaves the outlines about as straight as they were. */
bool masonry_rebuild(Workshop *shop, Square square);

#endif
