#include "grid/cli/atomic_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "grid/cli/cleanup.h"

enum { MAX_NAMES_TRIED = 100 };

/* Closes the file whatever happens, since some file systems report a full disk only then. */
static bool write_and_close(int file, const Buffer *contents)
{
    for (size_t done = 0; done < contents->size;) {
        const ssize_t written = write(file, contents->bytes + done, contents->size - done);
        if (written < 0 && errno != EINTR) {
            const int cause = errno;
            close(file);
            errno = cause;
            return false;
        }
        done += (size_t)MAX(written, 0);
    }
    return close(file) == 0;
}

/* Not mkstemp, whose files ignore the umask. */
static int create_beside(const char *target, Buffer *name)
{
    const char *slash = strrchr(target, '/');
    const int folder_length = slash ? (int)(slash + 1 - target) : 0;
    for (int attempt = 0; attempt < MAX_NAMES_TRIED; attempt++) {
        buffer_clear(name);
        buffer_printf(name, "%.*s.hairpin-%ld-%d", folder_length, target, (long)getpid(), attempt);
        if (name->failed) {
            errno = ENOMEM;
            break;
        }
        const int file = open(name->bytes, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file >= 0 || errno != EEXIST)
            return file;
    }
    return -1;
}

/* The caller holds the cleanup lock, so an interruption waits until no temporary file exists. */
static bool replace(const char *target, const struct stat *old, const Buffer *contents)
{
    Buffer name = {0};
    const int file = create_beside(target, &name);
    if (file >= 0 && old)
        fchmod(file, old->st_mode & 0777);
    const bool saved =
        file >= 0 && write_and_close(file, contents) && rename(name.bytes, target) == 0;
    const int cause = errno;
    if (file >= 0 && !saved)
        unlink(name.bytes);
    buffer_free(&name);
    errno = cause;
    return saved;
}

bool atomic_file_write(const char *path, const Buffer *contents, Error *error)
{
    if (contents->failed)
        return FAIL_MEMORY(error);
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        const int file = open(path, O_WRONLY | O_CLOEXEC);
        return (file >= 0 && write_and_close(file, contents)) || FAIL_ERRNO(error, path);
    }
    if (exists && access(path, W_OK) != 0)
        return FAIL_ERRNO(error, path);

    char *resolved = exists ? realpath(path, NULL) : NULL;
    cleanup_lock();
    const bool saved = replace(resolved ? resolved : path, exists ? &old : NULL, contents) ||
                       FAIL_ERRNO(error, path);
    cleanup_unlock();
    free(resolved);
    return saved;
}
