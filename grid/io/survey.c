/* A grid shows itself by consecutive lines of equal width with few distinct symbols. Whether a
 * space is a square or a separator is not known, so each line is measured both ways: as characters,
 * and as fields that are numbers or single characters. In the first paragraph that has such a run,
 * the one with the most rows wins, and a table wins a tie. XML and JSON are known by how they
 * begin. */
#include "grid/io/survey.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "grid/base/text.h"
#include "grid/io/fields.h"
#include "grid/io/header.h"

enum { MAX_SURVEY_BYTES = 1 << 20, MIN_GRID_AREA = 9, MAX_SYMBOLS_IN_TWO_ROWS = 6 };

static bool has_symbol(const SymbolSet *set, const char *text)
{
    for (size_t i = 0; i < set->count; i++)
        if (strcmp(set->items[i], text) == 0)
            return true;
    return false;
}

static void add_symbol(SymbolSet *set, Token token)
{
    char text[SURVEY_SYMBOL_SIZE] = "";
    double value;
    if (token.length > 1 && token_number(token, &value))
        set->too_many |= snprintf(text, sizeof text, "%.15g", value) >= (int)sizeof text;
    else if (token.length < sizeof text)
        memcpy(text, token.text, token.length);
    else
        set->too_many = true;
    if (has_symbol(set, text))
        return;
    if (set->count == SURVEY_MAX_SYMBOLS)
        set->too_many = true;
    else
        memcpy(set->items[set->count++], text, sizeof text);
}

static RowScanner scan(Token text, bool as_fields)
{
    static const char none[UCHAR_MAX + 1] = {0};
    static const char separators[UCHAR_MAX + 1] = {[' '] = 1, ['\t'] = 1, [','] = 1, [';'] = 1};
    return row_scan(text, as_fields ? none : separators);
}

/* 0 if the line cannot be such a row. */
static size_t count_squares(RowScanner row, bool as_fields)
{
    size_t count = 0;
    uint32_t code;
    double value;
    for (Token square; row_next(&row, &square); count++)
        if (as_fields && square.length > utf8_decode(square.text, &code) &&
            !token_number(square, &value))
            return 0;
    return row.separated == as_fields ? count : 0;
}

static bool is_better(const LineRun *run, const LineRun *best)
{
    if (run->rows < 2 || run->symbols.count < 2 || run->rows * run->cols < MIN_GRID_AREA ||
        run->symbols.too_many)
        return false;
    if (run->rows == 2 && run->symbols.count > MAX_SYMBOLS_IN_TWO_ROWS)
        return false;
    return run->rows > best->rows || (run->rows == best->rows && run->is_table);
}

/* A grid with ragged rows must be seen whole, or the advice would be to skip some of them. */
static bool is_ragged_row(const LineRun *run, const Line *line)
{
    if (run->is_table || !run->rows || run->has_numbers || header_resembles(line) ||
        (run->rows == 1 && run->symbols.count > MAX_SYMBOLS_IN_TWO_ROWS / 2))
        return false;
    const char first[] = {*text_skip_blanks(line->text), '\0'};
    return has_symbol(&run->symbols, first);
}

static void extend_run(Survey *survey, const Line *line, bool as_fields)
{
    LineRun *run = as_fields ? &survey->as_fields : &survey->as_characters;
    RowScanner row = scan((Token){line->text, line->length}, as_fields);
    size_t cols = count_squares(row, as_fields);
    if (!as_fields && cols != run->cols && header_resembles(line) && strpbrk(line->text, ", "))
        cols = 0; /* a size, which may happen to be as long as the rows below it */
    if (cols != run->cols && !(cols && is_ragged_row(run, line)))
        *run =
            (LineRun){line->location, .cols = cols, .length = line->length, .is_table = as_fields};
    if (!cols)
        return;
    for (Token square; !run->symbols.too_many && row_next(&row, &square);)
        add_symbol(&run->symbols, square);
    run->rows++;
    run->has_numbers |= header_resembles(line);
    if (is_better(run, &survey->grid))
        survey->grid = *run;
}

static Markup markup_of(const Line *line)
{
    const char *text = text_skip_blanks(line->text), *array = array_start(text);
    const char *inside = array ? text_skip_blanks(array + 1) : "";
    if (text[0] == '<' && (isalpha((unsigned char)text[1]) || text[1] == '?' || text[1] == '!') &&
        line->text[text_trimmed_length(line->text, line->length) - 1] == '>')
        return MARKUP_XML;
    if (text[0] == '{' && strchr("\"'", *text_skip_blanks(text + 1)))
        return MARKUP_OBJECT;
    if (array && *inside == '{')
        return MARKUP_OBJECT;
    const bool has_numbers =
        array && strchr("-0123456789", *inside) && strcspn(inside, ", ") < strcspn(inside, "]");
    return array && (strchr("[(\"'", *inside) || has_numbers) ? MARKUP_ARRAY : MARKUP_NONE;
}

static void add_array_symbols(SymbolSet *set, const char *at)
{
    Token token;
    double value;
    for (ArrayToken kind; (kind = array_next(&at, &token)) != ARRAY_LINE_END;) {
        if (kind == ARRAY_WORD && token_number(token, &value))
            add_symbol(set, token);
        RowScanner row = scan(token, false);
        while (kind == ARRAY_STRING && row_next(&row, &token))
            add_symbol(set, token);
    }
}

void survey_add(Survey *survey, const Line *line)
{
    if (survey->is_full || (!survey->bytes && line_is_blank(line)))
        return;
    const Markup markup = survey->markup == MARKUP_NONE ? markup_of(line) : MARKUP_NONE;
    if (markup != MARKUP_NONE && (!survey->bytes || markup == MARKUP_ARRAY)) {
        survey->markup = markup;
        survey->markup_start = line->location;
        survey->begins_with_markup = !survey->bytes;
    }
    survey->bytes += line->length;
    survey->is_full = survey->bytes > MAX_SURVEY_BYTES || (survey->grid.rows && !line->length);
    if (survey->markup == MARKUP_ARRAY)
        add_array_symbols(&survey->array_symbols, line->text);
    extend_run(survey, line, false);
    extend_run(survey, line, true);
}
