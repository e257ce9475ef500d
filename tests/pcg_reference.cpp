// Compares our PCG32 with its author's own C++ library, for raw and for bounded draws.
#include <cstdio>
#include <pcg_random.hpp>

extern "C" {
#include "grid/base/random.h"
}

static bool agrees(uint64_t seed, uint64_t stream, pcg32 &bounds)
{
    pcg32 theirs(seed, stream);
    Random ours = random_seeded(seed, stream);
    for (int draw = 0; draw < 200; draw++) {
        // Bounds of every size: those just over 2^31 reject almost half of all draws.
        const uint32_t shift = bounds(32);
        const uint32_t bound = (bounds() >> shift) | 1;
        if (theirs() != random_next(&ours) || theirs(bound) != random_below(&ours, bound))
            return false;
    }
    return true;
}

int main()
{
    pcg64 seeds(1);
    pcg32 bounds(2);
    int passed = 0, failed = 0;
    for (uint64_t i = 0; i < 1000; i++) {
        const uint64_t seed = i < 10 ? i : seeds(), stream = i < 20 ? i : seeds();
        ++(agrees(seed, stream, bounds) ? passed : failed);
    }
    std::printf("pcg32 agrees with pcg-cpp on %d of %d streams\n", passed, passed + failed);
    return failed != 0;
}
