/* What makes a maze a puzzle, whatever its style. The box turns corners, so the walker has to go
 * round it. There are two twists besides: that the box cannot go the direct way, and that the
 * walker has to go a long way round. */
#ifndef GRID_GAMES_BOXES_STYLES_QUALITY_H
#define GRID_GAMES_BOXES_STYLES_QUALITY_H

#include <stdlib.h>

#include "grid/games/boxes/styles/plan.h"

enum { PUSHES_FOR_A_TWIST = 3, PUSHES_FOR_BOTH_TWISTS = 10 };

static inline bool is_roundabout(Square box, Square target, uint64_t pushes)
{
    return pushes > (uint64_t)abs(box.row - target.row) + (uint64_t)abs(box.col - target.col);
}

/* How many turns and twists the solution is short of for its length. */
unsigned boxes_quality_flaws(const GenContext *context, const Solution *solution);

#endif
