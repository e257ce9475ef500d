/* The step for any processor. */
#include "grid/race/engine/steppers.h"

#include <string.h>

#ifdef __GNUC__

/* SSE2, NEON or plain words, as the target has them. */
typedef uint32_t Part __attribute__((vector_size(16), aligned(4), may_alias));

static inline bool parts_meet(Part a, Part b)
{
    const Part both = a & b;
    uint64_t halves[2];
    memcpy(halves, &both, sizeof halves);
    return halves[0] | halves[1];
}

#else

typedef uint32_t Part;

static inline bool parts_meet(Part a, Part b)
{
    return a & b;
}

#endif

#include "grid/race/engine/step.inc"

Stepper *stepper_portable(void)
{
    return step;
}
