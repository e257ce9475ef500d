#include "grid/io/json_csv.h"

#include <string.h>

#include "grid/base/number.h"
#include "grid/base/text.h"
#include "grid/model/parameter.h"

static bool holds_number(const Game *game, const char *key)
{
    for (size_t i = 0; i < MAX_COSTS && game->costs[i].name; i++)
        if (strcmp(game->costs[i].name, key) == 0)
            return true;
    const Parameter *parameter = parameter_named(game, key);
    return (parameter && parameter->max) || strcmp(key, "solutions") == 0;
}

/* The values of every note with this key, since an object or a row has one place for them. */
static const char *gather(const Notes *notes, const char *key, const char *joint, Buffer *values)
{
    buffer_clear(values);
    for (const Note *first = notes_find(notes, key), *note = first;
         note && note < notes->items + notes->count; note++) {
        if (strcmp(note->key, key) == 0) {
            buffer_puts(values, note == first ? "" : joint);
            buffer_puts(values, note->value);
        }
    }
    return buffer_text(values);
}

static void put_json_note(const Puzzle *puzzle, const char *key, Buffer *scratch, Buffer *out)
{
    /* No note's key holds a space, so these cannot clash in turn. */
    buffer_put(out, ',');
    text_json_string(out, strcmp(key, "game") == 0   ? "game note"
                          : strcmp(key, "grid") == 0 ? "grid note"
                                                     : key);
    buffer_put(out, ':');
    const char *value = gather(&puzzle->notes, key, "\n", scratch);
    uint64_t number;
    char digits[NUMBER_TEXT_SIZE];
    if (holds_number(puzzle->game, key) && number_parse(value, &number))
        buffer_append(out, digits, (size_t)(number_write(digits, number) - digits));
    else
        text_json_string(out, value);
    out->failed |= scratch->failed;
}

void write_json(const Puzzle *puzzle, Buffer *out)
{
    const Grid *grid = &puzzle->grid;
    Buffer scratch = {0};
    buffer_printf(out, "{\"game\":\"%s\",\"grid\":[", puzzle->game->name);
    for (int row = 0; row < grid->rows; row++) {
        buffer_clear(&scratch);
        buffer_append(&scratch, grid_row(grid, row), (size_t)grid->cols);
        buffer_puts(out, row ? "," : "");
        text_json_string(out, buffer_text(&scratch));
        out->failed |= scratch.failed;
    }
    buffer_put(out, ']');
    const Notes *notes = &puzzle->notes;
    for (size_t i = 0; i < notes->count; i++)
        if (notes_find(notes, notes->items[i].key) == &notes->items[i])
            put_json_note(puzzle, notes->items[i].key, &scratch, out);
    buffer_puts(out, "}\n");
    buffer_free(&scratch);
}

/* The notes that have a column of their own; NULL past the last. */
static const char *column_at(GameList games, size_t index)
{
    static const char *const before[] = {"name", "title", "id", "trap"};
    static const char *const after[] = {"solutions", "path"};
    if (index < LENGTH(before))
        return before[index];
    index -= LENGTH(before);
    for (size_t g = 0; games[g]; g++) {
        const Game *game = games[g];
        if (index < game->parameter_count)
            return game->parameters[index].name;
        index -= game->parameter_count;
        for (size_t i = 0; i < MAX_COSTS && game->costs[i].name; i++)
            if (index-- == 0)
                return game->costs[i].name;
    }
    return index < LENGTH(after) ? after[index] : NULL;
}

static bool has_column(GameList games, const char *key)
{
    for (size_t i = 0; column_at(games, i); i++)
        if (strcmp(column_at(games, i), key) == 0)
            return true;
    return false;
}

void write_csv_header(GameList games, Buffer *out)
{
    buffer_puts(out, "game,rows,cols,");
    for (size_t i = 0; column_at(games, i); i++)
        buffer_printf(out, "%s,", column_at(games, i));
    buffer_puts(out, "notes,grid\r\n");
}

static void put_cell(Buffer *cell, const char *ending, Buffer *out)
{
    text_csv_cell(out, buffer_text(cell));
    buffer_puts(out, ending);
    out->failed |= cell->failed;
    buffer_clear(cell);
}

void write_csv(GameList games, const Puzzle *puzzle, Buffer *out)
{
    const Grid *grid = &puzzle->grid;
    const Notes *notes = &puzzle->notes;
    Buffer cell = {0};
    buffer_printf(out, "%s,%d,%d,", puzzle->game->name, grid->rows, grid->cols);
    for (size_t i = 0; column_at(games, i); i++) {
        gather(notes, column_at(games, i), "; ", &cell);
        put_cell(&cell, ",", out);
    }
    for (size_t i = 0; i < notes->count; i++)
        if (!has_column(games, notes->items[i].key))
            buffer_printf(&cell, "%s%s: %s", cell.size ? "; " : "", notes->items[i].key,
                          notes->items[i].value);
    put_cell(&cell, ",", out);
    for (int row = 0; row < grid->rows; row++) {
        buffer_puts(&cell, row ? "/" : "");
        buffer_append(&cell, grid_row(grid, row), (size_t)grid->cols);
    }
    put_cell(&cell, "\r\n", out);
    buffer_free(&cell);
}
