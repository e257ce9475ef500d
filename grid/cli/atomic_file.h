/* Files that appear complete or not at all. */
#ifndef GRID_CLI_ATOMIC_FILE_H
#define GRID_CLI_ATOMIC_FILE_H

#include "grid/base/buffer.h"
#include "grid/base/error.h"

/* Writes beside `path` and renames. A symbolic link is followed, a file that is replaced keeps its
 * permissions, and a device or pipe is simply written to. Reports `contents->failed`. */
bool atomic_file_write(const char *path, const Buffer *contents, Error *error);

#endif
