#include "grid/base/temp_dir.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { OPEN_FOLDERS = 8 };

const char *path_join(Buffer *path, const char *folder, const char *name)
{
    const size_t length = strlen(folder);
    buffer_clear(path);
    buffer_printf(path, "%s%s%s", folder, length && folder[length - 1] == '/' ? "" : "/", name);
    return buffer_text(path);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

/* Stops the walk, with 1, at the first folder that was locked and is now open. */
static int unlock_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)walk;
    return (type == FTW_D || type == FTW_DNR) && (status->st_mode & S_IRWXU) != S_IRWXU &&
           chmod(path, S_IRWXU) == 0;
}

/* Other people's programs run in these folders, and may leave read-only folders behind. A walk
 * needs memory too, so any other failure gets a second try. */
static void remove_tree(void *path)
{
    int tries = 2;
    while (tries > 0 && nftw(path, remove_entry, OPEN_FOLDERS, FTW_PHYS | FTW_DEPTH) != 0)
        tries -= nftw(path, unlock_entry, OPEN_FOLDERS, FTW_PHYS) != 1;
}

static const char *temporary_folder(void)
{
    const char *folder = getenv("TMPDIR");
    return folder && *folder ? folder : "/tmp";
}

bool temp_dir_create(TempDir *dir, const char *parent, Error *error)
{
    *dir = (TempDir){0};
    parent = parent ? parent : temporary_folder();
    char *absolute = realpath(parent, NULL);
    if (!absolute)
        return FAIL_ERRNO(error, parent);
    Buffer path = {0};
    path_join(&path, absolute, ".hairpin-XXXXXX");
    free(absolute);
    if (path.failed)
        return FAIL_MEMORY(error);

    cleanup_lock();
    const bool ok = mkdtemp(path.bytes) || FAIL_ERRNO(error, parent);
    if (ok) {
        *dir = (TempDir){path.bytes, {.run = remove_tree, .context = path.bytes}};
        cleanup_add(&dir->cleanup);
    }
    cleanup_unlock();
    if (!ok)
        buffer_free(&path);
    return ok;
}

void temp_dir_remove(TempDir *dir)
{
    if (!dir->path)
        return;
    cleanup_lock();
    remove_tree(dir->path);
    cleanup_remove(&dir->cleanup);
    cleanup_unlock();
    free(dir->path);
    dir->path = NULL;
}

FILE *temp_dir_open(const TempDir *dir, const char *name)
{
    Buffer path = {0};
    path_join(&path, dir->path, name);

    /* Under the lock, so that no file appears while the folder is being removed. */
    cleanup_lock();
    const int fd = open(buffer_text(&path), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    FILE *file = fd < 0 ? NULL : fdopen(fd, "w");
    const int cause = path.failed ? ENOMEM : errno;
    cleanup_unlock();

    if (fd >= 0 && !file)
        close(fd);
    buffer_free(&path);
    errno = cause;
    return file;
}

bool temp_dir_write(const TempDir *dir, const char *name, const Buffer *contents,
                    const char *shown_as, Error *error)
{
    if (contents->failed)
        return FAIL_MEMORY(error);
    FILE *file = temp_dir_open(dir, name);
    if (!file)
        return FAIL_ERRNO(error, shown_as);
    const bool written = fwrite(buffer_text(contents), 1, contents->size, file) == contents->size ||
                         FAIL_ERRNO(error, shown_as);
    const bool closed = fclose(file) == 0;
    return written && (closed || FAIL_ERRNO(error, shown_as));
}
