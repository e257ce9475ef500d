/* A list of file names. Adding never fails on the spot: check `failed` once, at the end. */
#ifndef TOOLS_PACK_FILE_LIST_H
#define TOOLS_PACK_FILE_LIST_H

#include "grid/base/base.h"

/* `Names names = {0}` is empty. */
typedef struct {
    char **items;
    size_t count, room;
    bool failed;
} Names;

/* Adds the first `length` bytes of `stem`, followed by `ending`. */
void names_add(Names *names, const char *stem, size_t length, const char *ending);

void names_sort(Names *names);

/* The names must be sorted. */
bool names_contain(const Names *names, const char *name);

void names_free(Names *names);

#endif
