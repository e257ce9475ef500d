/* The step with a tile in four AVX2 registers. step_portable.c says what each function means. */
#include "grid/race/engine/steppers.h"

#if defined(__GNUC__) && defined(__x86_64__)

#include <immintrin.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2")
#endif

/* The compilers that get here take &, | and ^ on vectors. */
typedef struct {
    __m256i a, b, c, d;
} Wide;

static inline Wide wide_none(void)
{
    const __m256i none = _mm256_setzero_si256();
    return (Wide){none, none, none, none};
}

static inline Wide wide_load(const void *rows)
{
    const __m256i_u *parts = rows;
    return (Wide){parts[0], parts[1], parts[2], parts[3]};
}

static inline void wide_store(Bits *bits, Wide wide)
{
    __m256i *parts = (__m256i *)bits;
    parts[0] = wide.a;
    parts[1] = wide.b;
    parts[2] = wide.c;
    parts[3] = wide.d;
}

static inline Wide wide_or(Wide x, Wide y)
{
    return (Wide){x.a | y.a, x.b | y.b, x.c | y.c, x.d | y.d};
}

static inline Wide wide_and(Wide x, Wide y)
{
    return (Wide){x.a & y.a, x.b & y.b, x.c & y.c, x.d & y.d};
}

static inline Wide wide_xor(Wide x, Wide y)
{
    return (Wide){x.a ^ y.a, x.b ^ y.b, x.c ^ y.c, x.d ^ y.d};
}

static inline __m256i folded(Wide wide)
{
    return (wide.a | wide.b) | (wide.c | wide.d);
}

static inline bool wide_any(Wide wide)
{
    return !_mm256_testz_si256(folded(wide), folded(wide));
}

/* These two leave no squares when `by` is 32. */
static inline Wide moved_right(Wide wide, int by)
{
    const __m256i count = _mm256_set1_epi32(by);
    return (Wide){_mm256_sllv_epi32(wide.a, count), _mm256_sllv_epi32(wide.b, count),
                  _mm256_sllv_epi32(wide.c, count), _mm256_sllv_epi32(wide.d, count)};
}

static inline Wide moved_left(Wide wide, int by)
{
    const __m256i count = _mm256_set1_epi32(by);
    return (Wide){_mm256_srlv_epi32(wide.a, count), _mm256_srlv_epi32(wide.b, count),
                  _mm256_srlv_epi32(wide.c, count), _mm256_srlv_epi32(wide.d, count)};
}

static inline Wide wide_straddle(const uint32_t *left, const uint32_t *right, unsigned skip)
{
    return wide_or(moved_left(wide_load(left), (int)skip),
                   moved_right(wide_load(right), TILE_SIDE - (int)skip));
}

static inline Wide wide_shifted(const Bits *bits, int down, int right)
{
    const Wide wide = wide_and(wide_load((const char *)bits - down * (ptrdiff_t)sizeof(uint32_t)),
                               wide_load(row_masks + TILE_SIDE - down));
    return moved_left(moved_right(wide, MAX(right, 0)), MAX(right, 0) - right);
}

static inline uint32_t halves(Wide wide, __m256i left)
{
    return (uint32_t)(!_mm256_testz_si256(left, folded(wide)) +
                      2 * !_mm256_testc_si256(left, folded(wide)));
}

static inline uint32_t wide_quarters(Wide wide, int down, int right)
{
    const Wide staying = wide_and(wide, wide_load(row_masks + TILE_SIDE + down));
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
