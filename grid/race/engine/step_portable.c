/* The step in plain C. This file says what each wide_ function means. */
#include <string.h>

#include "grid/race/engine/steppers.h"

#define FOUR(...) __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__

const uint32_t row_masks[3 * TILE_SIDE] = {[TILE_SIDE] = FOUR(FOUR(UINT32_MAX)),
                                           FOUR(FOUR(UINT32_MAX))};

typedef struct {
    uint32_t rows[TILE_SIDE];
} Wide;

static inline Wide wide_none(void)
{
    return (Wide){0};
}

static inline Wide wide_load(const void *rows)
{
    Wide wide;
    memcpy(&wide, rows, sizeof wide);
    return wide;
}

static inline void wide_store(Bits *bits, Wide wide)
{
    memcpy(bits, &wide, sizeof wide);
}

static inline Wide wide_or(Wide a, Wide b)
{
    for (int i = 0; i < TILE_SIDE; i++)
        a.rows[i] |= b.rows[i];
    return a;
}

static inline Wide wide_and(Wide a, Wide b)
{
    for (int i = 0; i < TILE_SIDE; i++)
        a.rows[i] &= b.rows[i];
    return a;
}

static inline Wide wide_xor(Wide a, Wide b)
{
    for (int i = 0; i < TILE_SIDE; i++)
        a.rows[i] ^= b.rows[i];
    return a;
}

static inline uint32_t columns(Wide wide)
{
    uint32_t any = 0;
    for (int i = 0; i < TILE_SIDE; i++)
        any |= wide.rows[i];
    return any;
}

static inline bool wide_any(Wide wide)
{
    return columns(wide) != 0;
}

static inline Wide wide_straddle(const uint32_t *left, const uint32_t *right, unsigned skip)
{
    Wide wide;
    for (int i = 0; i < TILE_SIDE; i++)
        wide.rows[i] = straddle(left[i], right[i], skip);
    return wide;
}

/* Moves the squares by less than a tile either way, and drops those that leave it. It reads the
 * Bits before or after these, and masks them out. */
static inline Wide wide_shifted(const Bits *bits, int down, int right)
{
    Wide wide = wide_and(wide_load((const char *)bits - down * (ptrdiff_t)sizeof(uint32_t)),
                         wide_load(row_masks + TILE_SIDE - down));
    for (int i = 0; i < TILE_SIDE; i++)
        wide.rows[i] = wide.rows[i] << MAX(right, 0) >> MAX(-right, 0);
    return wide;
}

/* Which tiles the squares land in when moved down and right by less than a tile: 1 for their own,
 * plus 2 for the one to its right, 4 for the one below, and 8 for the one below and to the right.
 */
static inline uint32_t wide_quarters(Wide wide, int down, int right)
{
    const Wide staying = wide_and(wide, wide_load(row_masks + TILE_SIDE + down));
    const uint32_t upper = columns(staying), lower = columns(wide_xor(wide, staying));
    const uint32_t left = UINT32_MAX >> right;
    return (upper & left ? 1U : 0) | (upper & ~left ? 2U : 0) | (lower & left ? 4U : 0) |
           (lower & ~left ? 8U : 0);
}

#include "grid/race/engine/step.inc"

Stepper *stepper_portable(void)
{
    return step;
}
