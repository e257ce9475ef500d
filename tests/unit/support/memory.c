#include "tests/unit/support/memory.h"

#include "tests/unit/support/test.h"

void confine(Arena *arena, size_t capacity)
{
    enum { WHOLE = 1 << 20 };
    arena->budget->limit = WHOLE;
    arena_release(arena, (ArenaMark){0});
    assert_non_null(arena_alloc(arena, WHOLE, 1));
    arena_release(arena, (ArenaMark){0});
    assert_non_null(arena_alloc(arena, WHOLE - capacity, 1));
}
