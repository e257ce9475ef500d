/* PCG32 (XSH RR 64/32), M. E. O'Neill's generator. Seeds are for ever: nothing here may change. */
#ifndef GRID_BASE_RANDOM_H
#define GRID_BASE_RANDOM_H

#include "grid/base/base.h"

typedef struct {
    uint64_t state, increment;
} Random;

/* Only the low 63 bits of `stream` count. */
Random random_seeded(uint64_t seed, uint64_t stream);

/* C leaves the order of operands, arguments and initializers open, so draw once per statement. */
uint32_t random_next(Random *random);

/* Unbiased, in [0, bound); the bound is not 0. */
uint32_t random_below(Random *random, uint32_t bound);

/* Unbiased, in [low, high]. */
int random_between(Random *random, int low, int high);

#endif
