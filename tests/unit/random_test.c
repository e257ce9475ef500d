#include "grid/base/random.h"
#include "tests/unit/support/test.h"

TEST(gives_the_published_vector)
{
    const uint32_t expected[] = {0xa15c02b7, 0x7b47f409, 0xba1d3330,
                                 0x83d2f293, 0xbfa4784b, 0xcbed606e};
    Random random = random_seeded(42, 54);
    for (size_t i = 0; i < LENGTH(expected); i++)
        assert_int_equal(random_next(&random), expected[i]);
}

/* A plain remainder would put half of the draws in the lowest third. */
TEST(bounded_draws_are_unbiased)
{
    Random random = random_seeded(1, 1);
    int low = 0;
    for (int i = 0; i < 30000; i++)
        low += random_below(&random, UINT32_C(3) << 30) < UINT32_C(1) << 30;
    assert_in_range(low, 9700, 10300);
}

TEST(between_includes_both_ends)
{
    Random random = random_seeded(2, 2);
    int seen[5] = {0};
    for (int i = 0; i < 500; i++) {
        const int draw = random_between(&random, -2, 2) + 2;
        assert_in_range(draw, 0, 4);
        seen[draw]++;
    }
    for (size_t i = 0; i < LENGTH(seen); i++)
        assert_in_range(seen[i], 70, 130);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gives_the_published_vector),
        cmocka_unit_test(bounded_draws_are_unbiased),
        cmocka_unit_test(between_includes_both_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
