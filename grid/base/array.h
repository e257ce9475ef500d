/* Arrays on the heap that grow one item at a time. */
#ifndef GRID_BASE_ARRAY_H
#define GRID_BASE_ARRAY_H

#include "grid/base/base.h"

/* The array, perhaps moved, with capacity for more than `count` items; new capacity is zeroed.
 * NULL if memory ran out, and then nothing has changed. */
void *array_reserve(void *items, size_t count, size_t *capacity, size_t item_size);

#endif
