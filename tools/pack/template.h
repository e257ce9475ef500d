/* Fills a set's facts into the files of a package. For a setting called NAME:
 *
 *     #define NAME 123    gets the setting's value, so the C files compile before and after
 *     @NAME@              becomes the value
 *     @NAME?              at the start of a line, keeps that line only if the value is not 0
 *     @NAME!              at the start of a line, keeps that line only if the value is 0
 *
 * An #include "..." becomes an empty line, since a package's program is all in one file. */
#ifndef TOOLS_PACK_TEMPLATE_H
#define TOOLS_PACK_TEMPLATE_H

#include "grid/judge/judge.h"

/* The settings end with one that has no name. */
void template_fill(const PackageFile *file, const Setting *settings, Buffer *out);

#endif
