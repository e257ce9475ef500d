#include "tools/pack/file_list.h"

#include <stdlib.h>
#include <string.h>

#include "grid/base/array.h"

static bool reserve(FileList *names)
{
    char **items = array_reserve(names->items, names->count, &names->capacity, sizeof *items);
    if (items)
        names->items = items;
    return items;
}

void file_list_add(FileList *names, const char *stem, size_t length, const char *ending)
{
    const size_t ending_size = strlen(ending) + 1;
    char *name = reserve(names) ? malloc(length + ending_size) : NULL;
    if (!name) {
        names->failed = true;
        return;
    }
    memcpy(name, stem, length);
    memcpy(name + length, ending, ending_size);
    names->items[names->count++] = name;
}

static int compare(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void file_list_sort(FileList *names)
{
    if (names->count)
        qsort(names->items, names->count, sizeof *names->items, compare);
}

bool file_list_contains(const FileList *names, const char *name)
{
    return names->count && bsearch(&name, names->items, names->count, sizeof name, compare);
}

void file_list_free(FileList *names)
{
    for (size_t i = 0; i < names->count; i++)
        free(names->items[i]);
    free(names->items);
}
