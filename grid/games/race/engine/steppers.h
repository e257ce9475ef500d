/* The search's step, built for each instruction set. All give the same layers. */
#ifndef GRID_GAMES_RACE_ENGINE_STEPPERS_H
#define GRID_GAMES_RACE_ENGINE_STEPPERS_H

#include "grid/games/race/engine/search.h"

Stepper *race_stepper_portable(void);

/* NULL unless both the compiler and this processor know AVX2. */
Stepper *race_stepper_avx2(void);

#endif
