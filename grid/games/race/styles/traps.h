/* Help with the traps that chance seldom sets. */
#ifndef GRID_GAMES_RACE_STYLES_TRAPS_H
#define GRID_GAMES_RACE_STYLES_TRAPS_H

#include "grid/generate/generator.h"

/* Whether the recipe's trap needs a racer to go very fast. */
bool trap_wants_speed(const Recipe *recipe);

/* A Style's `objection`. */
const char *trap_objection(const Recipe *recipe);

/* The fewest steps in which the recipe's trap can be sprung. */
uint64_t trap_min_steps(const Recipe *recipe);

/* The Generator's `trap_distance`. */
uint64_t trap_distance(GenContext *context, const Solution *solution);

#endif
