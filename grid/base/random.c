#include "grid/base/random.h"

#include <assert.h>

Random random_seeded(uint64_t seed, uint64_t stream)
{
    Random random = {.increment = stream << 1 | 1};
    random_next(&random);
    random.state += seed;
    random_next(&random);
    return random;
}

uint32_t random_next(Random *random)
{
    const uint64_t state = random->state;
    random->state = state * UINT64_C(6364136223846793005) + random->increment;
    const uint32_t mixed = (uint32_t)((state ^ state >> 18) >> 27);
    const uint32_t turn = (uint32_t)(state >> 59);
    return mixed >> turn | mixed << (32 - turn) % 32;
}

uint32_t random_below(Random *random, uint32_t bound)
{
    assert(bound > 0);
    /* Without the lowest 2^32 mod bound draws, every remainder is as common as any other. The
     * first comparison saves a division nearly every time. */
    uint32_t draw = random_next(random);
    while (draw < bound && draw < (0 - bound) % bound)
        draw = random_next(random);
    return draw % bound;
}

int random_between(Random *random, int low, int high)
{
    assert(low <= high);
    return low + (int)random_below(random, (uint32_t)(high - low) + 1);
}
