/* A quick proof that a track is impossible, by searching backward from an F that few moves lead to.
 * The flood cannot see such a pocket if only inertia keeps a racer out of it. */
#ifndef GRID_GAMES_RACE_ENGINE_POCKET_H
#define GRID_GAMES_RACE_ENGINE_POCKET_H

#include "grid/games/race/engine/bit_planes.h"

/* Sets `sealed` if the search, on a track with jump rules, lists every move from which the race can
 * be finished, and none of them is a start. It gives up after a few milliseconds. False if the
 * arena ran out. */
bool race_pocket_is_sealed(const Track *track, Arena *arena, bool *sealed);

#endif
