/* A quick proof that a track is impossible, by forgetting inertia. */
#ifndef GRID_GAMES_RACE_ENGINE_FLOOD_H
#define GRID_GAMES_RACE_ENGINE_FLOOD_H

#include "grid/games/race/engine/bit_planes.h"

/* Whether an F can be reached by a racer who may choose any speed that the grid allows. If he
 * cannot, no real racer can. False if the arena ran out. */
bool race_flood_reaches_finish(const Track *track, Arena *arena, bool *reaches);

#endif
