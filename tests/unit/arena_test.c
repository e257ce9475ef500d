#include <string.h>

#include "grid/base/arena.h"
#include "grid/base/random.h"
#include "tests/unit/support/test.h"

enum { MIB = 1 << 20 };

TEST(pieces_are_aligned_and_do_not_overlap)
{
    enum { PIECES = 100 };
    Random random = random_seeded(1, 1);
    Arena arena = {0};
    unsigned char *pieces[PIECES];
    size_t sizes[PIECES];
    for (size_t i = 0; i < PIECES; i++) {
        sizes[i] = 1 + random_below(&random, i % 25 ? 100000 : 6 * MIB);
        pieces[i] = arena_alloc(&arena, sizes[i], 1);
        assert_non_null(pieces[i]);
        assert_int_equal((uintptr_t)pieces[i] % 64, 0);
        memset(pieces[i], (int)i, sizes[i]);
    }
    for (size_t i = 0; i < PIECES; i++)
        assert_true(pieces[i][0] == i && pieces[i][sizes[i] - 1] == i);
    arena_free(&arena);
}

TEST(sizes_that_overflow_are_refused)
{
    Arena arena = {0};
    assert_null(arena_alloc(&arena, SIZE_MAX / 8 + 1, 8));
    assert_null(arena_alloc(&arena, SIZE_MAX, 1));
}

TEST(a_budget_is_kept_and_can_be_used_up)
{
    Budget budget = {.limit = (size_t)7 * MIB};
    Arena arena = {.budget = &budget};
    size_t given = 0;
    while (arena_alloc(&arena, 1, 4096))
        given += 4096;
    assert_in_range(given, budget.limit - MIB / 2, budget.limit);
    arena_free(&arena);
    assert_int_equal(budget.used, 0);
}

TEST(released_memory_serves_again_and_does_not_pile_up)
{
    Budget budget = {.limit = SIZE_MAX};
    Arena arena = {.budget = &budget};
    const ArenaMark mark = arena_mark(&arena);
    for (size_t size = MIB; size <= (size_t)40 * MIB; size += MIB) {
        const void *first = arena_alloc(&arena, size, 1);
        arena_release(&arena, mark);
        assert_ptr_equal(arena_alloc(&arena, size, 1), first);
        arena_release(&arena, mark);
        assert_int_equal(budget.used, size);
    }
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_are_aligned_and_do_not_overlap),
        cmocka_unit_test(sizes_that_overflow_are_refused),
        cmocka_unit_test(a_budget_is_kept_and_can_be_used_up),
        cmocka_unit_test(released_memory_serves_again_and_does_not_pile_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
