#include "grid/io/warnings.h"

#include <stdlib.h>

#include "grid/base/array.h"

bool warnings_add(Warnings *warnings, const Error *warning, Error *error)
{
    Error *items =
        array_reserve(warnings->items, warnings->count, &warnings->capacity, sizeof *items);
    if (!items)
        return FAIL_MEMORY(error);
    warnings->items = items;
    items[warnings->count++] = *warning;
    return true;
}

void warnings_free(Warnings *warnings)
{
    free(warnings->items);
    *warnings = (Warnings){0};
}
