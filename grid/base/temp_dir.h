/* A temporary folder that goes, with all that is in it, even if the program fails or is
 * interrupted. The program must set `needs_cleanup`. */
#ifndef GRID_BASE_TEMP_DIR_H
#define GRID_BASE_TEMP_DIR_H

#include <stdio.h>

#include "grid/base/buffer.h"
#include "grid/base/cleanup_list.h"
#include "grid/base/error.h"

/* Must stay where it is from temp_dir_create to temp_dir_remove. */
typedef struct {
    char *path; /* absolute; NULL if there is no folder */
    Cleanup cleanup;
} TempDir;

/* Makes a hidden folder in `parent`; if that is NULL, in $TMPDIR or /tmp. */
bool temp_dir_create(TempDir *dir, const char *parent, Error *error);

/* Does nothing if there is no folder. Symbolic links in it are not followed. */
void temp_dir_remove(TempDir *dir);

/* Creates a file in the folder, to be written. NULL, with errno, on failure. */
FILE *temp_dir_open(const TempDir *dir, const char *name);

/* Creates and fills one. An error calls the file `shown_as`. */
bool temp_dir_write(const TempDir *dir, const char *name, const Buffer *contents,
                    const char *shown_as, Error *error);

/* Sets `path` to FOLDER/NAME, and returns it; if memory ran out, "", which names no file. */
const char *path_join(Buffer *path, const char *folder, const char *name);

#endif
