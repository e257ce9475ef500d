/* The search's step for any processor. */
#ifndef GRID_GAMES_RACE_ENGINE_STEP_PORTABLE_H
#define GRID_GAMES_RACE_ENGINE_STEP_PORTABLE_H

#include "grid/games/race/engine/search.h"

Stepper *race_stepper_portable(void);

#endif
