/* Changes to a centreline that leave it valid. */
#ifndef GRID_GAMES_RACE_STYLES_CENTRELINE_EDIT_H
#define GRID_GAMES_RACE_STYLES_CENTRELINE_EDIT_H

#include "grid/games/race/styles/centreline/centreline.h"

/* A shortfall of length that no nudge is likely to make up for. */
enum { FAR_OFF = 8 * UNIT };

/* Moves, widens or narrows one point, by about a square. */
void race_centreline_nudge(Centreline *line, Random *random);

/* Pushes stretches of the centreline sideways until it is `change` longer, or will go no further.
 */
void race_centreline_stretch(GenContext *context, int change);

#endif
