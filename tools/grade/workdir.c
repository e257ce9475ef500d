#include "tools/grade/workdir.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "grid/cli/temp_dir.h"
#include "tools/grade/command.h"

typedef struct {
    Scratch scratch;
    Buffer input_path;
    char *home; /* the current folder, if the program is to run in the scratch one */
    char **words;
} Desk;

/* Lets relative paths in the command, and those that the program opens, go on working. */
static bool link_home(const Desk *desk, Error *error)
{
    DIR *listing = opendir(desk->home);
    if (!listing)
        return FAIL_ERRNO(error, desk->home);
    Buffer target = {0}, link = {0};
    bool ok = true;
    cleanup_lock();
    for (const struct dirent *entry; ok && (entry = readdir(listing));)
        ok = symlink(path_join(&target, desk->home, entry->d_name),
                     path_join(&link, desk->scratch.path, entry->d_name)) == 0 ||
             errno == EEXIST || FAIL_ERRNO(error, desk->scratch.path);
    cleanup_unlock();
    ok = (!target.failed && !link.failed) ? ok : FAIL_MEMORY(error);
    closedir(listing);
    buffer_free(&target);
    buffer_free(&link);
    return ok;
}

/* NULL if memory ran out. */
static char *expand_word(const Desk *desk, const char *word)
{
    Buffer out = {0};
    if (desk->home && (strcmp(word, "..") == 0 || strncmp(word, "../", 3) == 0))
        buffer_printf(&out, "%s/", desk->home);
    command_expand(word, buffer_text(&desk->input_path), &out);
    char *copy = out.failed ? NULL : strdup(buffer_text(&out));
    buffer_free(&out);
    return copy;
}

static bool expand_command(Desk *desk, char *const *command)
{
    size_t count = 0;
    while (command[count])
        count++;
    desk->words = calloc(count + 1, sizeof *desk->words);
    for (size_t i = 0; desk->words && i < count; i++) {
        desk->words[i] = expand_word(desk, command[i]);
        if (!desk->words[i])
            return false;
    }
    return desk->words != NULL;
}

static bool set_up(Desk *desk, const Exam *exam, size_t number, const Buffer *input, Error *error)
{
    char usual_name[INPUT_NAME_SIZE];
    command_input_name(number, usual_name);
    const char *name = exam->input_name ? exam->input_name : usual_name;
    if (!scratch_create(&desk->scratch, NULL, error) ||
        !scratch_write(&desk->scratch, name, input,
                       path_join(&desk->input_path, desk->scratch.path, name), error))
        return false;
    if (exam->input_name) {
        desk->home = realpath(".", NULL);
        if (!desk->home)
            return FAIL_ERRNO(error, "the current folder");
        if (!link_home(desk, error))
            return false;
    }
    return (!desk->input_path.failed && expand_command(desk, exam->command)) || FAIL_MEMORY(error);
}

static void clear(Desk *desk)
{
    for (size_t i = 0; desk->words && desk->words[i]; i++)
        free(desk->words[i]);
    free(desk->words);
    free(desk->home);
    buffer_free(&desk->input_path);
    scratch_remove(&desk->scratch);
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

bool desk_run(const Exam *exam, size_t number, const Buffer *input, size_t most_output, Run *run,
              Error *error)
{
    Desk desk = {0};
    *run = (Run){0};
    const bool ok = set_up(&desk, exam, number, input, error) &&
                    run_program(&(Launch){desk.words, desk.home ? desk.scratch.path : NULL,
                                          desk.input_path.bytes, exam->milliseconds, most_output},
                                run, error);
    if (ok) {
        hide_folder(&run->output, desk.scratch.path);
        hide_folder(&run->errors, desk.scratch.path);
    }
    clear(&desk);
    return ok;
}
