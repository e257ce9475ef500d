/* The engine's inner loops for any processor. */
#ifndef GRID_GAMES_RACE_ENGINE_KERNELS_PORTABLE_H
#define GRID_GAMES_RACE_ENGINE_KERNELS_PORTABLE_H

#include "grid/games/race/engine/kernels.h"

const Kernels *race_kernels_portable(void);

#endif
