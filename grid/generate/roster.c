#include "grid/generate/roster.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "grid/base/array.h"
#include "grid/generate/id_name.h"
#include "grid/io/table.h"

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

/* "Doe, Jane" is a name, but "Doe,Jane", "Jane Doe, 7b" and "Doe;Jane" are rows of a table. */
static bool has_cells(const char *text)
{
    size_t length = strlen(text);
    while (length && strchr(empty_cells, text[length - 1]))
        length--;
    const size_t first = strcspn(text, ",;\t");
    for (size_t i = first; i < length; i++)
        if (strchr(";\t@0123456789", text[i]) || (text[i] == ',' && text[i + 1] != ' '))
            return true;
    return false;
}

/* Whether the line's first cell is the usual heading of a column of names. */
static bool is_heading(const char *text)
{
    static const char *const headings[] = {
        "name",         "names",     "student",     "students", "student name", "first name",
        "last name",    "full name", "surname",     "pupil",    "vorname",      "nachname",
        "sch\u00fcler", "nom",       "pr\u00e9nom", "nombre",   "apellidos",    "navn",
        "fornavn",      "elev",      "sep="};
    char cell[32];
    text += *text == '"';
    snprintf(cell, sizeof cell, "%.*s", (int)strcspn(text, "\",;\t"), text);
    for (size_t i = 0; i < LENGTH(headings); i++)
        if (table_compare(cell, headings[i]) == 0)
            return true;
    return false;
}

/* What suggests that a list is really a table. */
typedef struct {
    size_t lines, with_cells;
    Location first;
    bool has_heading;
} TableSigns;

static void note_signs(TableSigns *signs, Line line)
{
    if (is_only_empty_cells(line.text))
        return;
    if (signs->lines++ == 0) {
        signs->first = line.location;
        signs->has_heading = is_heading(line.text);
    }
    signs->with_cells += has_cells(line.text + strspn(line.text, " \t"));
}

static bool read_list(Lines *lines, Roster *roster, TableSigns *signs, Error *error)
{
    Line line;
    Next next;
    while ((next = lines_next(lines, &line, error)) == NEXT_READY) {
        char name[NAME_MAX_BYTES + 1];
        note_signs(signs, line);
        if (!read_name(line, name, error) ||
            (name[0] && !append(roster, name, line.location, error)))
            return false;
    }
    return next == NEXT_END && check_distinct(roster, error);
}

bool roster_read(Lines *lines, Roster *roster, Error *error)
{
    static const char advice[] = "this looks like a table, but each whole line is taken for a "
                                 "name; choose the column of names with --column NAME";
    TableSigns signs = {0};
    const bool ok = read_list(lines, roster, &signs, error);
    if (!signs.has_heading && 2 * signs.with_cells <= signs.lines)
        return ok;
    if (ok) {
        error_set(&roster->warning, ERROR_INPUT, signs.first, "%s", advice);
    } else if (error->kind == ERROR_INPUT) {
        error_set(error, ERROR_INPUT, error->location, "%s (%s)", error->message, advice);
    }
    return ok;
}

static bool join_cells(const TableRow *row, size_t count, char name[NAME_MAX_BYTES + 1],
                       Error *error)
{
    Buffer text = {0};
    for (size_t i = 0; i < count; i++)
        buffer_printf(&text, "%s ", row->cells[i]);
    const bool ok = text.failed ? FAIL_MEMORY(error) : name_tidy(buffer_text(&text), name, error);
    if (!ok)
        error->location = row->location;
    buffer_free(&text);
    return ok;
}

static bool add_row(const TableRow *row, size_t column_count, Roster *roster, Error *error)
{
    /* Canvas puts this row above the students, and at times one with no name above that. */
    if (table_compare(row->first, "Points Possible") == 0) {
        if (roster->count == 0)
            roster->warning = (Error){0};
        return true;
    }
    if (row->fault)
        return FAIL_AT(error, row->location, "%s", row->fault);
    char name[NAME_MAX_BYTES + 1];
    if (!join_cells(row, column_count, name, error))
        return false;
    if (name[0])
        return append(roster, name, row->location, error);
    if (roster->warning.kind == ERROR_NONE)
        error_set(&roster->warning, ERROR_INPUT, row->location,
                  "this row has no name; such rows get no puzzle");
    return true;
}

static bool read_rows(Table *table, size_t column_count, Roster *roster, Error *error)
{
    TableRow row;
    Next next;
    while ((next = table_next(table, &row, error)) == NEXT_READY)
        if (!add_row(&row, column_count, roster, error))
            return false;
    return next == NEXT_END && check_distinct(roster, error);
}

bool roster_read_table(Lines *lines, const char *const *columns, size_t column_count,
                       Roster *roster, Error *error)
{
    TableColumn *wanted = calloc(column_count, sizeof *wanted);
    if (!wanted)
        return FAIL_MEMORY(error);
    for (size_t i = 0; i < column_count; i++)
        wanted[i] = (TableColumn){columns[i], .required = true};
    Table *table = table_open(lines, wanted, column_count, error);
    const bool ok = table && read_rows(table, column_count, roster, error);
    table_close(table);
    free(wanted);
    return ok;
}

void roster_free(Roster *roster)
{
    for (size_t i = 0; i < roster->count; i++)
        free(roster->entries[i].name);
    free(roster->entries);
    *roster = (Roster){0};
}
