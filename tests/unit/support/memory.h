/* Running out of memory, for tests. */
#ifndef TESTS_MEMORY_H
#define TESTS_MEMORY_H

#include "grid/base/arena.h"

/* Empties an arena that has a budget, and leaves it exactly `capacity` bytes and no way to get
 * more. */
void confine(Arena *arena, size_t capacity);

#endif
