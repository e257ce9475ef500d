#include "grid/generate/roster.h"

#include <stdlib.h>
#include <string.h>

#include "grid/base/array.h"
#include "grid/generate/id_name.h"

/* What a spreadsheet puts after a cell when the columns beside it are empty. */
static const char empty_cells[] = ",;\t ";

static bool is_only_empty_cells(const char *text)
{
    return !text[strspn(text, empty_cells)];
}

/* False unless the line is one quoted cell, as a spreadsheet writes "Doe, Jane". */
static bool unquote(const char *text, Buffer *out)
{
    if (*text++ != '"')
        return false;
    for (; *text; text++) {
        if (*text == '"' && *++text != '"')
            return is_only_empty_cells(text);
        buffer_put(out, *text);
    }
    return false;
}

static bool read_name(Line line, char name[NAME_MAX_BYTES + 1], Error *error)
{
    Buffer cell = {0};
    if (!unquote(line.text + strspn(line.text, " \t"), &cell)) {
        while (line.length && strchr(empty_cells, line.text[line.length - 1]))
            line.length--;
        buffer_clear(&cell);
        buffer_append(&cell, line.text, line.length);
    }
    const bool good = cell.failed ? FAIL_MEMORY(error) : name_tidy(buffer_text(&cell), name, error);
    if (!good)
        error->location =
            (Location){line.location.file, line.location.line, error->location.column};
    buffer_free(&cell);
    return good;
}

static bool append(Roster *roster, const char *name, Location location, Error *error)
{
    if (roster->count == ROSTER_MAX_NAMES)
        return FAIL_AT(error, location, "a roster may have at most %d names", ROSTER_MAX_NAMES);
    RosterEntry *entries =
        array_reserve(roster->entries, roster->count, &roster->capacity, sizeof *entries);
    if (!entries)
        return FAIL_MEMORY(error);
    roster->entries = entries;
    char *copy = strdup(name);
    if (!copy)
        return FAIL_MEMORY(error);
    roster->entries[roster->count++] = (RosterEntry){copy, location};
    return true;
}

static int by_line(const void *left, const void *right)
{
    const RosterEntry *a = left, *b = right;
    return (a->location.line > b->location.line) - (a->location.line < b->location.line);
}

static int by_name(const void *left, const void *right)
{
    const RosterEntry *a = left, *b = right;
    const int order = strcmp(a->name, b->name);
    return order ? order : by_line(left, right);
}

static bool check_distinct(Roster *roster, Error *error)
{
    if (roster->count < 2)
        return true;
    qsort(roster->entries, roster->count, sizeof *roster->entries, by_name);
    const RosterEntry *repeat = NULL;
    for (size_t i = 1; i < roster->count; i++) {
        const RosterEntry *entry = &roster->entries[i];
        if (strcmp(entry->name, entry[-1].name) == 0 && (!repeat || by_line(entry, repeat) < 0))
            repeat = entry;
    }
    if (repeat)
        return FAIL_AT(error, repeat->location,
                       "'%s' is on line %zu too; add something that tells the two apart",
                       repeat->name, repeat[-1].location.line);
    qsort(roster->entries, roster->count, sizeof *roster->entries, by_line);
    return true;
}

bool roster_read(Lines *lines, Roster *roster, Error *error)
{
    Line line;
    Next next;
    while ((next = lines_next(lines, &line, error)) == NEXT_READY) {
        char name[NAME_MAX_BYTES + 1];
        if (!read_name(line, name, error) ||
            (name[0] && !append(roster, name, line.location, error)))
            return false;
    }
    return next == NEXT_END && check_distinct(roster, error);
}

void roster_free(Roster *roster)
{
    for (size_t i = 0; i < roster->count; i++)
        free(roster->entries[i].name);
    free(roster->entries);
    *roster = (Roster){0};
}
