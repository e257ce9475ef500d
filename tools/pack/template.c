#include "tools/pack/template.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    const Setting *setting; /* NULL if there is no match */
    const char *rest;
} Match;

/* Whether the text begins with `before`, a setting's name, and `after`. */
static Match match(const char *text, const char *before, const Setting *settings, char after)
{
    if (strncmp(text, before, strlen(before)) != 0)
        return (Match){0};
    const char *name = text + strlen(before);
    for (; settings->name; settings++) {
        const size_t length = strlen(settings->name);
        if (strncmp(name, settings->name, length) == 0 && name[length] == after)
            return (Match){settings, name + length + 1};
    }
    return (Match){0};
}

/* The line without its condition; empty if that does not hold. */
static const char *apply_condition(const char *line, const Setting *settings)
{
    const Match when = match(line, "@", settings, '?'), unless = match(line, "@", settings, '!');
    if (when.setting)
        return when.setting->value ? when.rest : "";
    if (unless.setting)
        return unless.setting->value ? "" : unless.rest;
    return line;
}

/* Rewrites the start of a #define or an #include, and returns the rest of the line. */
static const char *fill_directive(const char *line, const Setting *settings, Buffer *out)
{
    static const char include[] = "#include \"";
    const Match define = match(line, "#define ", settings, ' ');
    if (define.setting) {
        buffer_printf(out, "#define %s %" PRIu64, define.setting->name, define.setting->value);
        return define.rest + strspn(define.rest, "0123456789");
    }
    return strncmp(line, include, strlen(include)) == 0 ? "\n" : line;
}

static void fill_line(const char *line, const Setting *settings, Buffer *out)
{
    line = fill_directive(apply_condition(line, settings), settings, out);
    while (*line) {
        const Match hole = match(line, "@", settings, '@');
        if (hole.setting)
            buffer_printf(out, "%" PRIu64, hole.setting->value);
        else
            buffer_put(out, *line);
        line = hole.setting ? hole.rest : line + 1;
    }
}

void template_fill(const PackageFile *file, const Setting *settings, Buffer *out)
{
    Buffer line = {0};
    for (size_t i = 0; i < file->size; i++) {
        buffer_append(&line, &file->bytes[i], 1);
        if (file->bytes[i] == '\n' || i + 1 == file->size) {
            fill_line(buffer_text(&line), settings, out);
            out->failed |= line.failed;
            buffer_clear(&line);
        }
    }
    buffer_free(&line);
}
