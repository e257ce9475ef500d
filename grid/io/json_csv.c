#include "grid/io/json_csv.h"

#include <inttypes.h>
#include <string.h>

#include "grid/base/number.h"
#include "grid/base/text.h"
#include "grid/io/format.h"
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

/* No game has a symbol that JSON would need to escape. */
static void put_json_grid(const Grid *grid, Buffer *out)
{
    buffer_puts(out, ",\"grid\":[");
    for (int row = 0; row < grid->rows; row++) {
        buffer_puts(out, row ? ",\"" : "\"");
        buffer_append(out, grid_row(grid, row), (size_t)grid->cols);
        buffer_put(out, '"');
    }
    buffer_put(out, ']');
}

void write_json(const Puzzle *puzzle, Buffer *out)
{
    Buffer scratch = {0};
    buffer_printf(out, "{\"game\":\"%s\"", puzzle->game->name);
    put_json_grid(&puzzle->grid, out);
    const Notes *notes = &puzzle->notes;
    for (size_t i = 0; i < notes->count; i++)
        if (notes_find(notes, notes->items[i].key) == &notes->items[i])
            put_json_note(puzzle, notes->items[i].key, &scratch, out);
    buffer_puts(out, "}\n");
    buffer_free(&scratch);
}

static void put_nullable(const char *text, Buffer *out)
{
    if (text)
        text_json_string(out, text);
    else
        buffer_puts(out, "null");
}

static void put_string(const char *key, const char *text, Buffer *out)
{
    buffer_printf(out, ",\"%s\":", key);
    put_nullable(text, out);
}

/* Null unless the text is a number that fits Arrow's int64, so that the column keeps one type. */
static void put_integer(const char *key, const char *text, Buffer *out)
{
    uint64_t number;
    if (text && number_parse(text, &number) && number <= INT64_MAX)
        buffer_printf(out, ",\"%s\":%" PRIu64, key, number);
    else
        put_string(key, NULL, out);
}

/* The value of one of the game's parameters, even at its default; NULL if it has no such one. */
static const char *rule_text(const Puzzle *puzzle, const char *name, char text[PARAMETER_TEXT_SIZE])
{
    const Parameter *parameter = parameter_named(puzzle->game, name);
    if (!parameter)
        return NULL;
    parameter_format(parameter, puzzle->rules.values[parameter - puzzle->game->parameters], text);
    return text;
}

static void put_answer(const Puzzle *puzzle, Buffer *out)
{
    static const char *const costs[] = {"steps", "pushes", "walks"};
    Answer answer;
    Error unknown;
    const bool known = puzzle_is_solved(puzzle) && puzzle_answer(puzzle, &answer, &unknown);
    const bool solvable = known && answer.solvable;
    buffer_printf(out, ",\"solvable\":%s", solvable ? "true" : known ? "false" : "null");
    for (size_t i = 0; i < LENGTH(costs); i++) {
        const bool applies = solvable && holds_number(puzzle->game, costs[i]);
        put_integer(costs[i], applies ? notes_get(&puzzle->notes, costs[i]) : NULL, out);
    }
    put_string("path", solvable ? notes_get(&puzzle->notes, "path") : NULL, out);
}

void write_dataset(const Puzzle *puzzle, Buffer *out)
{
    const Notes *notes = &puzzle->notes;
    char rule[PARAMETER_TEXT_SIZE];
    Buffer question = {0};
    puzzle->game->formats->write_question(puzzle, &question);
    buffer_puts(out, "{\"id\":");
    put_nullable(notes_get(notes, "id"), out);
    put_string("game", puzzle->game->name, out);
    put_string("rules", rule_text(puzzle, "rules", rule), out);
    put_integer("max_speed", rule_text(puzzle, "max-speed", rule), out);
    put_json_grid(&puzzle->grid, out);
    put_string("question", buffer_text(&question), out);
    put_answer(puzzle, out);
    put_integer("solutions", notes_get(notes, "solutions"), out);
    put_integer("rating", notes_get(notes, "rating"), out);
    put_string("trap", notes_get(notes, "trap"), out);
    buffer_puts(out, "}\n");
    out->failed |= question.failed;
    buffer_free(&question);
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
