/* The search's step for processors that have AVX2. It gives the same layers as the portable one. */
#ifndef GRID_GAMES_RACE_ENGINE_STEP_AVX2_H
#define GRID_GAMES_RACE_ENGINE_STEP_AVX2_H

#include "grid/games/race/engine/search.h"

/* NULL unless both the compiler and this processor know AVX2. */
Stepper *race_stepper_avx2(void);

#endif
