/* The small edits of a field or a sea: to the blobs beside the best path, and to the gates. */
#ifndef GRID_GAMES_RACE_STYLES_SCATTER_EDIT_H
#define GRID_GAMES_RACE_STYLES_SCATTER_EDIT_H

#include "grid/games/race/styles/scatter.h"

/* A Style's `edit`. */
void race_scatter_edit(GenContext *context, const Solution *now);

#endif
