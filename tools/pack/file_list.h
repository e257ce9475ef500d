/* A list of file names. Adding never fails on the spot: check `failed` once, at the end. */
#ifndef TOOLS_PACK_FILE_LIST_H
#define TOOLS_PACK_FILE_LIST_H

#include "grid/base/base.h"

/* `FileList names = {0}` is empty. */
typedef struct {
    char **items;
    size_t count, capacity;
    bool failed;
} FileList;

/* Adds the first `length` bytes of `stem`, followed by `ending`. */
void file_list_add(FileList *names, const char *stem, size_t length, const char *ending);

void file_list_sort(FileList *names);

/* The names must be sorted. */
bool file_list_contains(const FileList *names, const char *name);

void file_list_free(FileList *names);

#endif
