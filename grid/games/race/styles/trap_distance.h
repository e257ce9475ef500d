/* How far a track is from the traps that seldom arise by chance. */
#ifndef GRID_GAMES_RACE_STYLES_TRAP_DISTANCE_H
#define GRID_GAMES_RACE_STYLES_TRAP_DISTANCE_H

#include "grid/generate/generator.h"

/* The Generator's `trap_distance`. */
uint64_t race_trap_distance(GenContext *context, const Solution *solution);

#endif
