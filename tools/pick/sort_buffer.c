#include "tools/pick/sort_buffer.h"

#include <stdlib.h>
#include <string.h>

#include "tools/pick/field.h"

typedef struct Shelved {
    Puzzle puzzle;
    char *value;
} Shelved;

bool shelf_add(Shelf *shelf, Puzzle *puzzle, const char *value, Error *error)
{
    if (shelf->count == shelf->room) {
        const size_t room = shelf->room + shelf->room / 2 + 64;
        Shelved *items = realloc(shelf->items, room * sizeof *items);
        if (!items)
            return FAIL_MEMORY(error);
        shelf->items = items;
        shelf->room = room;
    }
    char *copy = value ? strdup(value) : NULL;
    if (value && !copy)
        return FAIL_MEMORY(error);
    shelf->items[shelf->count++] = (Shelved){*puzzle, copy};
    *puzzle = (Puzzle){0};
    return true;
}

static int compare_positions(const Shelved *a, const Shelved *b)
{
    return (a->puzzle.number > b->puzzle.number) - (a->puzzle.number < b->puzzle.number);
}

static int compare(const Shelved *a, const Shelved *b, int direction)
{
    const int order = a->value && b->value ? direction * value_compare(a->value, b->value)
                                           : !a->value - !b->value;
    return order ? order : compare_positions(a, b);
}

static int compare_rising(const void *a, const void *b)
{
    return compare(a, b, 1);
}

static int compare_falling(const void *a, const void *b)
{
    return compare(a, b, -1);
}

void shelf_sort(Shelf *shelf, bool descending)
{
    if (shelf->count)
        qsort(shelf->items, shelf->count, sizeof(Shelved),
              descending ? compare_falling : compare_rising);
}

void shelf_reverse(Shelf *shelf)
{
    for (size_t i = 0; i < shelf->count / 2; i++) {
        const Shelved swapped = shelf->items[i];
        shelf->items[i] = shelf->items[shelf->count - 1 - i];
        shelf->items[shelf->count - 1 - i] = swapped;
    }
}

const Puzzle *shelf_at(const Shelf *shelf, size_t index)
{
    return &shelf->items[index].puzzle;
}

void shelf_free(Shelf *shelf)
{
    for (size_t i = 0; i < shelf->count; i++) {
        puzzle_free(&shelf->items[i].puzzle);
        free(shelf->items[i].value);
    }
    free(shelf->items);
}
