/* The relabel command that a message offers is complete wherever the file's format, or the game's
 * own symbols, say what a symbol means. The others are left as KIND=SYMBOL: legends contradict one
 * another, so a guess could give a wrong answer with no sign of it. */
#include "grid/io/refusal.h"

#include <string.h>

#include "grid/base/text.h"
#include "grid/io/legend.h"
#include "grid/model/parameter.h"

enum { MAX_NAME_BYTES = 120 };

/* What is known of a file that relabel could convert. */
typedef struct {
    GameList games;
    const Game *game;          /* NULL if unknown */
    const InputFormat *format; /* likewise */
    const SymbolSet *symbols;
    Location start;
    bool is_first;
} Conversion;

static const SquareKind *kind_of(const Game *game, const InputFormat *format, const char *symbol)
{
    if (!game || strlen(symbol) != 1)
        return NULL;
    const char *square = format ? &format->alphabet.meaning[(unsigned char)*symbol] : symbol;
    for (const SquareKind *kind = game->formats->kinds; kind->name; kind++)
        if (kind->symbol == *square)
            return kind;
    return NULL;
}

static bool knows_all(const Game *game, const InputFormat *format, const SymbolSet *symbols)
{
    for (size_t i = 0; i < symbols->count; i++)
        if (!kind_of(game, format, symbols->items[i]))
            return false;
    return true;
}

/* The game whose own symbols these are, or NULL. */
static const Game *game_of(GameList games, const SymbolSet *symbols)
{
    while (*games && !(symbols->count && knows_all(*games, NULL, symbols)))
        games++;
    return *games;
}

static void put_file(Location location, bool is_first, Buffer *out)
{
    if (!is_first || strlen(location.file) > MAX_NAME_BYTES)
        buffer_puts(out, "FILE");
    else if (strcmp(location.file, "stdin") == 0)
        buffer_puts(out, "-");
    else
        text_shell_word(out, location.file);
}

static void put_flags(const Conversion *conversion, Buffer *out)
{
    if (conversion->is_first && conversion->start.line > 1)
        buffer_printf(out, "--skip %zu ", conversion->start.line - 1);
    for (size_t i = 0;
         conversion->game && conversion->format && i < conversion->game->parameter_count; i++) {
        const Parameter *parameter = &conversion->game->parameters[i];
        const int value = conversion->format->rules.values[i];
        char text[PARAMETER_TEXT_SIZE];
        parameter_format(parameter, value, text);
        if (value)
            buffer_printf(out, "--%s %s ", parameter->name, text);
    }
}

static void put_kinds(const Conversion *conversion, Buffer *out)
{
    GameList games = conversion->games;
    buffer_puts(out, " (KIND is ");
    legend_list_kinds(conversion->game ? conversion->game : games[0], out);
    for (size_t i = 1; !conversion->game && games[i]; i++)
        buffer_printf(out, "; for a %s, see relabel --help", games[i]->noun);
    buffer_put(out, ')');
}

static void put_command(const Conversion *conversion, Buffer *out)
{
    const Game *game = conversion->game;
    const SymbolSet *symbols = conversion->symbols;
    const bool has_symbols = symbols->count && !symbols->too_many;
    buffer_puts(out, "convert it with: relabel ");
    if (game && game != conversion->games[0])
        buffer_printf(out, "%s ", game->name);
    put_flags(conversion, out);
    buffer_puts(out, has_symbols ? "" : "KIND=SYMBOL... ");
    for (size_t i = 0; has_symbols && (!game || conversion->format) && i < symbols->count; i++) {
        const SquareKind *kind = kind_of(game, conversion->format, symbols->items[i]);
        buffer_printf(out, "%s=", kind ? kind->name : "KIND");
        text_shell_word(out, symbols->items[i]);
        buffer_put(out, ' ');
    }
    put_file(conversion->start, conversion->is_first, out);
    if (!game || conversion->format)
        put_kinds(conversion, out);
}

static void describe_markup(GameList games, const Survey *survey, bool is_first, Buffer *out)
{
    const SymbolSet *symbols = &survey->array_symbols;
    if (survey->markup == MARKUP_XML) {
        buffer_puts(out, "this is XML: take the grid's rows out of it, and give them to relabel; "
                         "or, for a Sokoban collection (.slc), read the output of: "
                         "awk -F '</?L>' '/<L>/ { print $2 } /<\\/Level>/ { print \"\" }' ");
        put_file(survey->markup_start, is_first, out);
    } else if (survey->markup == MARKUP_OBJECT) {
        buffer_puts(out,
                    "this is JSON: take out the grid's array and convert it, as with: jq .grid ");
        put_file(survey->markup_start, is_first, out);
        buffer_puts(out, " | relabel");
    } else {
        buffer_puts(out, "this is a JSON or Python array; ");
        put_command(&(Conversion){games, symbols->too_many ? NULL : game_of(games, symbols), NULL,
                                  symbols, survey->markup_start, is_first},
                    out);
    }
}

static void describe_grid(GameList games, const LineRun *grid, bool is_first, Buffer *out)
{
    const SymbolSet *symbols = &grid->symbols;
    const Game *game = game_of(games, symbols);
    if (grid->is_table) {
        buffer_puts(out, "this is a table, with separators between its squares; ");
    } else if (game) {
        buffer_printf(out,
                      "this looks like a %s, but no header counts it: put its size above it, "
                      "such as 20 30, or ",
                      game->noun);
    } else {
        buffer_puts(out, "this grid of");
        for (size_t i = 0; i < symbols->count; i++)
            buffer_printf(out, "%s '%s'",
                          !i                       ? ""
                          : i + 1 < symbols->count ? ","
                                                   : " and",
                          symbols->items[i]);
        buffer_puts(out, " is in no known format; ");
    }
    put_command(&(Conversion){games, game, NULL, symbols, grid->start, is_first}, out);
}

static bool has_marks(const Alphabet *alphabet, const SymbolSet *symbols)
{
    for (size_t i = 0; alphabet->marks && i < symbols->count; i++)
        if (strpbrk(symbols->items[i], alphabet->marks))
            return true;
    return !alphabet->marks;
}

/* Whether the format took rows for a header or separators for squares, or had only the header to
 * go by. */
static bool misled(const Reading *failed, const LineRun *grid)
{
    const size_t header_line = failed->puzzle->location.line;
    const bool is_header = grid->start.line == header_line && grid->rows <= failed->header.lines;
    if (!failed->header.lines || is_header || grid->start.line + grid->rows <= header_line)
        return false;
    return grid->has_numbers || (grid->is_table && grid->length != failed->header.cols) ||
           (!has_marks(&failed->format->alphabet, &grid->symbols) &&
            !knows_all(failed->puzzle->game, failed->format, &grid->symbols));
}

/* Whether the header is right, and the grid below it has symbols that the format lacks. */
static bool has_other_symbols(const Reading *failed, const LineRun *grid)
{
    const Header header = failed->header;
    return header.lines && grid->start.line == failed->puzzle->location.line + header.lines &&
           grid->rows == header.rows && !grid->is_table &&
           !knows_all(failed->puzzle->game, failed->format, &grid->symbols);
}

void refusal_explain(GameList games, const Survey *survey, const Reading *failed, bool is_first,
                     Error *error)
{
    const LineRun *grid = &survey->grid;
    if (error->kind != ERROR_INPUT)
        return;
    Buffer text = {0};
    Location location = error->location;
    if (survey->markup != MARKUP_NONE && (survey->begins_with_markup || !failed)) {
        location = survey->markup_start;
        describe_markup(games, survey, is_first, &text);
    } else if (grid->rows && (!failed || misled(failed, grid))) {
        location = grid->start;
        describe_grid(games, grid, is_first, &text);
    } else if (grid->rows && is_first && has_other_symbols(failed, grid)) {
        buffer_printf(&text, "%s; if it is no mistake, ", error->message);
        put_command(&(Conversion){games, failed->puzzle->game, failed->format, &grid->symbols,
                                  grid->start, is_first},
                    &text);
    }
    if (text.size && !text.failed)
        error_set(error, ERROR_INPUT, location, "%s", text.bytes);
    buffer_free(&text);
}
