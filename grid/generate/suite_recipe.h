/* The recipe of a test for judging programs. It is a Recipe whose style is `suite_style` and whose
 * size is the bound, so its id is like any other: race.suite.50x50.rules-car.seed-1.n-3 */
#ifndef GRID_GENERATE_SUITE_RECIPE_H
#define GRID_GENERATE_SUITE_RECIPE_H

#include "grid/generate/generator.h"

enum { SUITE_DEFAULT_COUNT = 100 };

/* It has a name, and none of a style's functions. */
extern const Style suite_style;

GridSize suite_default_size(const Game *game);

/* Takes the place of recipe_check. Refuses demands, names, and a bound that is out of range. */
bool suite_check(const Recipe *recipe, Error *error);

#endif
