#include "tools/grade/command.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "grid/base/text.h"
#include "grid/cli/solved_set.h"

#define PLACEHOLDER "{}"

enum { MAX_SPELLED_SQUARES = 4096 };

void command_input_name(size_t number, char name[INPUT_NAME_SIZE])
{
    snprintf(name, INPUT_NAME_SIZE, "puzzle-%zu.in", number);
}

void command_expand(const char *word, const char *path, Buffer *out)
{
    for (const char *hole; (hole = strstr(word, PLACEHOLDER)); word = hole + strlen(PLACEHOLDER)) {
        buffer_append(out, word, (size_t)(hole - word));
        buffer_puts(out, path);
    }
    buffer_puts(out, word);
}

static bool names_its_input(char *const *command)
{
    for (; *command; command++)
        if (strstr(*command, PLACEHOLDER))
            return true;
    return false;
}

static void append_word(Buffer *out, const char *word)
{
    buffer_put(out, ' ');
    text_shell_word(out, word);
}

static void append_command(Buffer *out, char *const *command, const char *path)
{
    for (; *command; command++) {
        Buffer word = {0};
        command_expand(*command, path, &word);
        append_word(out, buffer_text(&word));
        out->failed |= word.failed;
        buffer_free(&word);
    }
}

static bool can_be_read_again(const char *set)
{
    struct stat status;
    return strcmp(set, "-") != 0 && strcmp(set, "/dev/stdin") != 0 && stat(set, &status) == 0 &&
           S_ISREG(status.st_mode);
}

static void spell_puzzle(const Puzzle *puzzle, const char *format, Buffer *out)
{
    Buffer text = {0};
    Error error;
    out->failed |= !solved_set_write_alone(puzzle, format, &text, &error);
    buffer_puts(out, "printf '%s\\n'");
    for (char *line = text.bytes, *end; line && (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        append_word(out, line);
    }
    buffer_free(&text);
}

/* A set that came through a pipe is gone, so its puzzle is spelled out, if that is short. */
static void append_source(const GradeOptions *options, const Puzzle *puzzle, const char *format,
                          Buffer *out)
{
    const bool from_file = can_be_read_again(options->set);
    if (!from_file && grid_area(&puzzle->grid) <= MAX_SPELLED_SQUARES) {
        spell_puzzle(puzzle, format, out);
        return;
    }
    buffer_printf(out, "%spick --at %zu --to %s", console_prefix(), puzzle->number, format);
    if (from_file && (options->set[0] == '-' || strchr(options->set, '=')))
        buffer_puts(out, " --");
    append_word(out, from_file ? options->set : "SET");
}

/* A fixed name may well be taken, even by the set, so such a run is repeated through grade. */
static void repeat_through_grade(const GradeOptions *options, const Puzzle *puzzle, Buffer *out)
{
    append_source(options, puzzle, "set", out);
    buffer_printf(out, " | %sgrade --input-name", console_prefix());
    append_word(out, options->input_name);
    if (options->time_limit)
        buffer_printf(out, " --time-limit %s", options->time_limit);
    buffer_puts(out, " --");
    append_command(out, options->command, PLACEHOLDER);
}

void command_repeat(const GradeOptions *options, const Puzzle *puzzle, Buffer *out)
{
    if (options->input_name) {
        repeat_through_grade(options, puzzle, out);
        return;
    }
    char name[INPUT_NAME_SIZE];
    command_input_name(puzzle->number, name);
    append_source(options, puzzle, "plain", out);
    const bool needs_file = names_its_input(options->command);
    if (needs_file)
        buffer_printf(out, " > %s &&", name);
    else
        buffer_puts(out, " |");
    append_command(out, options->command, name);
    if (needs_file)
        buffer_printf(out, " < %s", name);
}
