/* The engine's inner loops for processors that have AVX2. */
#ifndef GRID_GAMES_RACE_ENGINE_KERNELS_AVX2_H
#define GRID_GAMES_RACE_ENGINE_KERNELS_AVX2_H

#include "grid/games/race/engine/kernels.h"

/* NULL unless both the compiler and this processor support AVX2. */
const Kernels *race_kernels_avx2(void);

#endif
