#include "tools/pack/staged_dir.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void remove_if_created(void *context)
{
    const StagedDir *folder = context;
    if (folder->created)
        rmdir(folder->path);
}

static bool require_empty(const char *path, Error *error)
{
    DIR *listing = opendir(path);
    if (!listing)
        return FAIL_ERRNO(error, path);
    const struct dirent *entry = readdir(listing);
    while (entry && (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0))
        entry = readdir(listing);
    const bool empty = entry == NULL;
    closedir(listing);
    return empty || FAIL(error, ERROR_IO,
                         "%s has files in it; --force replaces those that pack wrote", path);
}

bool staged_dir_open(StagedDir *folder, const char *path, bool force, Error *error)
{
    *folder = (StagedDir){.path = path, .cleanup = {.run = remove_if_created, .context = folder}};
    cleanup_lock();
    folder->created = mkdir(path, 0777) == 0;
    const bool exists = folder->created || errno == EEXIST || FAIL_ERRNO(error, path);
    cleanup_add(&folder->cleanup);
    cleanup_unlock();
    return exists && (force || require_empty(path, error)) &&
           temp_dir_create(&folder->stage, path, error);
}

/* The stage is flat: a name's slashes are spelled as a character that pack's names never have. */
static const char *staged_name(Buffer *flat, const char *name)
{
    buffer_clear(flat);
    for (; *name; name++)
        buffer_append(flat, *name == '/' ? "+" : name, 1);
    return buffer_text(flat);
}

bool staged_dir_add(StagedDir *folder, const char *name, const Buffer *contents, Error *error)
{
    Buffer flat = {0}, shown = {0};
    staged_name(&flat, name);
    path_join(&shown, folder->path, name);
    file_list_add(&folder->staged, name, strlen(name), "");
    const bool ok = flat.failed || shown.failed || folder->staged.failed
                        ? FAIL_MEMORY(error)
                        : temp_dir_write(&folder->stage, flat.bytes, contents, shown.bytes, error);
    buffer_free(&flat);
    buffer_free(&shown);
    return ok;
}

/* The paths that one step of a commit works with. */
typedef struct {
    const StagedDir *folder;
    const FileList *earlier;
    Buffer flat, from, to;
} Commit;

typedef bool Step(Commit *commit, const char *name, Error *error);

static bool for_each(Commit *commit, const FileList *names, Step *step, Error *error)
{
    for (size_t i = 0; i < names->count; i++) {
        path_join(&commit->to, commit->folder->path, names->items[i]);
        path_join(&commit->from, commit->folder->stage.path,
                  staged_name(&commit->flat, names->items[i]));
        if (commit->to.failed || commit->flat.failed || commit->from.failed)
            return FAIL_MEMORY(error);
        if (!step(commit, names->items[i], error))
            return false;
    }
    return true;
}

static bool check_way(Commit *commit, const char *name, Error *error)
{
    struct stat status;
    if (lstat(commit->to.bytes, &status) != 0)
        return errno == ENOENT || FAIL_ERRNO(error, commit->to.bytes);
    return (!S_ISDIR(status.st_mode) && file_list_contains(commit->earlier, name)) ||
           FAIL(error, ERROR_IO, "%s is in the way, and pack did not write it; nothing was changed",
                commit->to.bytes);
}

static bool make_parents(Commit *commit, const char *name, Error *error)
{
    char *path = commit->to.bytes;
    bool ok = true;
    for (char *slash = path + commit->to.size - strlen(name); ok && (slash = strchr(slash, '/'));) {
        *slash = '\0';
        ok = mkdir(path, 0777) == 0 || errno == EEXIST || FAIL_ERRNO(error, path);
        *slash++ = '/';
    }
    return ok;
}

static bool remove_empty_parents(Commit *commit, const char *name, Error *error)
{
    (void)error;
    char *within = commit->to.bytes + commit->to.size - strlen(name);
    for (char *slash; (slash = strrchr(within, '/'));) {
        *slash = '\0';
        rmdir(commit->to.bytes);
    }
    return true;
}

static bool remove_stale(Commit *commit, const char *name, Error *error)
{
    return file_list_contains(&commit->folder->staged, name) || unlink(commit->to.bytes) == 0 ||
           errno == ENOENT || FAIL_ERRNO(error, commit->to.bytes);
}

static bool move_in(Commit *commit, const char *name, Error *error)
{
    (void)name;
    return rename(commit->from.bytes, commit->to.bytes) == 0 || FAIL_ERRNO(error, commit->to.bytes);
}

static bool take_back(Commit *commit, const char *name, Error *error)
{
    if (!file_list_contains(commit->earlier, name))
        unlink(commit->to.bytes);
    return remove_empty_parents(commit, name, error);
}

static bool replace(Commit *commit, Error *error)
{
    const FileList *staged = &commit->folder->staged;
    cleanup_lock();
    const bool ok = for_each(commit, staged, make_parents, error) &&
                    for_each(commit, commit->earlier, remove_stale, error) &&
                    for_each(commit, staged, move_in, error);
    Error ignored;
    if (ok)
        for_each(commit, commit->earlier, remove_empty_parents, &ignored);
    else
        for_each(commit, staged, take_back, &ignored);
    cleanup_unlock();
    return ok;
}

bool staged_dir_commit(StagedDir *folder, const FileList *earlier, Error *error)
{
    Commit commit = {.folder = folder, .earlier = earlier};
    file_list_sort(&folder->staged);
    const bool ok = for_each(&commit, &folder->staged, check_way, error) && replace(&commit, error);
    buffer_free(&commit.flat);
    buffer_free(&commit.from);
    buffer_free(&commit.to);
    return ok;
}

void staged_dir_close(StagedDir *folder)
{
    temp_dir_remove(&folder->stage);
    cleanup_lock();
    remove_if_created(folder); /* which fails if it was filled */
    cleanup_remove(&folder->cleanup);
    cleanup_unlock();
    file_list_free(&folder->staged);
}
