/* Help with the traps that chance seldom sets. */
#ifndef GRID_RACE_STYLES_TRAPS_H
#define GRID_RACE_STYLES_TRAPS_H

#include "grid/generator.h"

/* Whether the recipe's trap needs a racer to go very fast. */
bool trap_wants_speed(const Recipe *recipe);

/* The Generator's `trap_distance`. */
uint64_t trap_distance(Workshop *shop, const Solution *solution);

#endif
