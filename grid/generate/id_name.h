/* The name that a puzzle is made for: its one tidy form, and its spelling in an id. */
#ifndef GRID_GENERATE_ID_NAME_H
#define GRID_GENERATE_ID_NAME_H

#include "grid/generate/generator.h"

enum { NAME_MAX_SPELLING = 8 * NAME_MAX_BYTES };

/* Drops white space at both ends and invisible padding, and leaves one space between words. The
 * name may come out empty. An error has its column, but no file or line. */
bool name_tidy(const char *text, char name[NAME_MAX_BYTES + 1], Error *error);

/* Appends a tidy name in ASCII letters, digits, `-`, `_` and `+`. */
void name_spell(const char *name, Buffer *out);

/* The reverse. False if the text does not spell a tidy name. */
bool name_read(const char *spelling, char name[NAME_MAX_BYTES + 1]);

#endif
