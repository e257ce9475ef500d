/* What a recipe's trap asks of a style. */
#ifndef GRID_GAMES_RACE_STYLES_TRAPS_H
#define GRID_GAMES_RACE_STYLES_TRAPS_H

#include "grid/generate/generator.h"

/* The cap on speed that the mistake speed-5 assumes. */
enum { WRONG_CAP = 5 };

bool race_trap_is(const Recipe *recipe, const char *name);

/* Whether the recipe's trap needs a racer to go very fast. */
bool race_trap_wants_speed(const Recipe *recipe);

/* A Style's `objection`. */
const char *race_trap_objection(const Recipe *recipe);

/* The fewest steps in which the recipe's trap can be made. */
uint64_t race_trap_min_steps(const Recipe *recipe);

#endif
