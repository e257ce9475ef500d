#include "grid/judge/workdir.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "grid/base/temp_dir.h"

typedef struct {
    TempDir dir;
    Buffer input_path;
    char *home; /* the current folder, if the program is to run in the temporary one */
    char **words;
} Workdir;

/* Lets relative paths in the command, and those that the program opens, go on working. */
static bool link_home(const Workdir *workdir, Error *error)
{
    DIR *listing = opendir(workdir->home);
    if (!listing)
        return FAIL_ERRNO(error, workdir->home);
    Buffer target = {0}, link = {0};
    bool ok = true;
    cleanup_lock();
    for (const struct dirent *entry; ok && (entry = readdir(listing));)
        ok = symlink(path_join(&target, workdir->home, entry->d_name),
                     path_join(&link, workdir->dir.path, entry->d_name)) == 0 ||
             errno == EEXIST || FAIL_ERRNO(error, workdir->dir.path);
    cleanup_unlock();
    ok = (!target.failed && !link.failed) ? ok : FAIL_MEMORY(error);
    closedir(listing);
    buffer_free(&target);
    buffer_free(&link);
    return ok;
}

/* NULL if memory ran out. */
static char *expand_word(const Workdir *workdir, const char *word)
{
    Buffer out = {0};
    if (workdir->home && (strcmp(word, "..") == 0 || strncmp(word, "../", 3) == 0))
        buffer_printf(&out, "%s/", workdir->home);
    solver_expand_word(word, buffer_text(&workdir->input_path), &out);
    char *copy = out.failed ? NULL : strdup(buffer_text(&out));
    buffer_free(&out);
    return copy;
}

static bool expand_command(Workdir *workdir, char *const *command)
{
    size_t count = 0;
    while (command[count])
        count++;
    workdir->words = calloc(count + 1, sizeof *workdir->words);
    for (size_t i = 0; workdir->words && i < count; i++) {
        workdir->words[i] = expand_word(workdir, command[i]);
        if (!workdir->words[i])
            return false;
    }
    return workdir->words != NULL;
}

static bool set_up(Workdir *workdir, const SolverProgram *solver, size_t number,
                   const Buffer *input, Error *error)
{
    char usual_name[INPUT_NAME_SIZE];
    solver_input_name(number, usual_name);
    const char *name = solver->input_name ? solver->input_name : usual_name;
    if (!temp_dir_create(&workdir->dir, NULL, error) ||
        !temp_dir_write(&workdir->dir, name, input,
                        path_join(&workdir->input_path, workdir->dir.path, name), error))
        return false;
    if (solver->input_name) {
        workdir->home = realpath(".", NULL);
        if (!workdir->home)
            return FAIL_ERRNO(error, "the current folder");
        if (!link_home(workdir, error))
            return false;
    }
    return (!workdir->input_path.failed && expand_command(workdir, solver->command)) ||
           FAIL_MEMORY(error);
}

static void clear(Workdir *workdir)
{
    for (size_t i = 0; workdir->words && workdir->words[i]; i++)
        free(workdir->words[i]);
    free(workdir->words);
    free(workdir->home);
    buffer_free(&workdir->input_path);
    temp_dir_remove(&workdir->dir);
}

/* FOLDER/name becomes ./name. */
static void hide_folder(Buffer *text, const char *folder)
{
    const size_t length = strlen(folder);
    size_t kept = 0;
    for (size_t i = 0; i < text->size; i++) {
        const bool found = strncmp(text->bytes + i, folder, length) == 0;
        text->bytes[kept++] = (char)(found ? '.' : text->bytes[i]);
        i += found ? length - 1 : 0;
    }
    if (kept < text->size)
        text->bytes[text->size = kept] = '\0';
}

bool workdir_run(const SolverProgram *solver, size_t number, const Buffer *input, size_t max_output,
                 ProcessResult *run, Error *error)
{
    Workdir workdir = {0};
    *run = (ProcessResult){0};
    const bool ok =
        set_up(&workdir, solver, number, input, error) &&
        subprocess_run(&(SubprocessSpec){workdir.words, workdir.home ? workdir.dir.path : NULL,
                                         workdir.input_path.bytes, solver->milliseconds,
                                         max_output},
                       run, error);
    if (ok) {
        hide_folder(&run->output, workdir.dir.path);
        hide_folder(&run->errors, workdir.dir.path);
    }
    clear(&workdir);
    return ok;
}
