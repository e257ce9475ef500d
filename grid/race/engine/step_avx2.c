/* The step with a tile in two AVX2 registers. step_portable.c says what each function means. */
#include "grid/race/engine/steppers.h"

#if defined(__GNUC__) && defined(__x86_64__)

#include <immintrin.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2")
#endif

typedef struct {
    __m256i upper, lower;
} Wide;

static inline Wide wide_none(void)
{
    return (Wide){_mm256_setzero_si256(), _mm256_setzero_si256()};
}

static inline Wide wide_load(const void *rows)
{
    const __m256i_u *halves = rows;
    return (Wide){_mm256_loadu_si256(halves), _mm256_loadu_si256(halves + 1)};
}

static inline void wide_store(Bits *bits, Wide wide)
{
    _mm256_store_si256((__m256i *)bits, wide.upper);
    _mm256_store_si256((__m256i *)bits + 1, wide.lower);
}

static inline Wide wide_or(Wide a, Wide b)
{
    return (Wide){_mm256_or_si256(a.upper, b.upper), _mm256_or_si256(a.lower, b.lower)};
}

static inline Wide wide_and(Wide a, Wide b)
{
    return (Wide){_mm256_and_si256(a.upper, b.upper), _mm256_and_si256(a.lower, b.lower)};
}

static inline Wide wide_xor(Wide a, Wide b)
{
    return (Wide){_mm256_xor_si256(a.upper, b.upper), _mm256_xor_si256(a.lower, b.lower)};
}

static inline __m256i folded(Wide wide)
{
    return _mm256_or_si256(wide.upper, wide.lower);
}

static inline bool wide_any(Wide wide)
{
    return !_mm256_testz_si256(folded(wide), folded(wide));
}

/* These two give no squares when `by` is negative, or 32 or more. */
static inline Wide moved_right(Wide wide, int by)
{
    const __m256i count = _mm256_set1_epi32(by);
    return (Wide){_mm256_sllv_epi32(wide.upper, count), _mm256_sllv_epi32(wide.lower, count)};
}

static inline Wide moved_left(Wide wide, int by)
{
    const __m256i count = _mm256_set1_epi32(by);
    return (Wide){_mm256_srlv_epi32(wide.upper, count), _mm256_srlv_epi32(wide.lower, count)};
}

static inline Wide wide_straddle(const uint32_t *left, const uint32_t *right, unsigned skip)
{
    return wide_or(moved_left(wide_load(left), (int)skip),
                   moved_right(wide_load(right), TILE_COLS - (int)skip));
}

static inline Wide wide_shifted(const Bits *bits, int down, int right)
{
    const Wide wide = wide_and(wide_load((const char *)bits - down * (ptrdiff_t)sizeof(uint32_t)),
                               wide_load(row_masks + TILE_ROWS - down));
    return wide_or(moved_right(wide, right), moved_left(wide, -right));
}

static inline uint32_t halves(Wide wide, __m256i left)
{
    return (uint32_t)(!_mm256_testz_si256(left, folded(wide)) +
                      2 * !_mm256_testc_si256(left, folded(wide)));
}

static inline uint32_t wide_quarters(Wide wide, int down, int right)
{
    const Wide staying = wide_and(wide, wide_load(row_masks + TILE_ROWS + down));
    const __m256i left = _mm256_set1_epi32((int)(UINT32_MAX >> right));
    return halves(staying, left) + 4 * halves(wide_xor(wide, staying), left);
}

#include "grid/race/engine/step.inc"

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

Stepper *stepper_avx2(void)
{
    const bool supported = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                           __builtin_cpu_supports("bmi2");
    return supported ? step : NULL;
}

#else

Stepper *stepper_avx2(void)
{
    return NULL;
}

#endif
