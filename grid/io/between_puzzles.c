/* Each line is counted as text, or as a row if it has only the symbols of a format that needs a
 * header. What the counts mean depends on what follows: one such line before a puzzle may be its
 * title, and text at the end is allowed only after a format that allows free text. */
#include "grid/io/between_puzzles.h"

#include <ctype.h>
#include <string.h>

#include "grid/base/text.h"
#include "grid/io/note_lines.h"
#include "grid/io/rows.h"

enum { MAX_HEADING_BYTES = 4096 };

/* A line of one repeated mark, such as ##### or * * *. */
static bool is_ornament(const Line *line)
{
    const char *text = text_skip_blanks(line->text);
    const char allowed[] = {*text, ' ', '\t', '\0'};
    return ispunct((unsigned char)*text) && !text[strspn(text, allowed)];
}

static bool looks_like_row(GameList games, const Line *line)
{
    for (size_t i = 0; games[i] && !is_ornament(line); i++) {
        for (const InputFormat *const *format = games[i]->formats->inputs; *format; format++) {
            const SymbolTally tally = rows_tally(&(*format)->alphabet, line);
            if (!(*format)->among_prose && tally.known && !tally.foreign)
                return true;
        }
    }
    return false;
}

static void note_text(Gap *gap, const Line *line)
{
    if (!gap->first_text.line && (line->text[0] != '#' || is_ornament(line)))
        gap->first_text = line->location;
    if (looks_like_row(gap->games, line) && gap->rows++ == 0) {
        gap->first_row = line->location;
        gap->row_is_word = strpbrk(line->text, "abcdefghijklmnopqrstuvwxyz") != NULL;
    }
}

bool gap_add(Gap *gap, const Line *line, Error *error)
{
    if (++gap->lines > MAX_GAP_LINES)
        return FAIL_AT(error, line->location, "no puzzle in the last %d lines, which is the limit",
                       MAX_GAP_LINES);
    if (!line_is_comment(line))
        survey_add(&gap->survey, line);
    if (line_is_blank(line)) {
        gap->after_blank = true;
        return true;
    }
    if (gap->after_blank || gap->heading.size > MAX_HEADING_BYTES)
        buffer_clear(&gap->heading);
    gap->after_blank = false;
    if (line->location.line > gap->owned_lines) {
        buffer_append(&gap->heading, line->text, MIN(line->length, (size_t)MAX_HEADING_BYTES));
        buffer_put(&gap->heading, '\n');
    }
    if (gap->heading.failed)
        return FAIL_MEMORY(error);
    if (line_is_comment(line))
        return note_lines_check_comment(gap->games, line, error);
    note_text(gap, line);
    return true;
}

static bool refuse_rows(const Gap *gap, Error *error)
{
    return FAIL_AT(
        error, gap->first_row,
        "this looks like a row, but no header counts it: is the size above it, such "
        "as 20 30, missing or too small? (begin a title with ;, or convert the grid with relabel)");
}

bool gap_check_before(const Gap *gap, const InputFormat *next, Error *error)
{
    const bool is_title = gap->rows == 1 && (gap->row_is_word || next->among_prose);
    return !gap->rows || is_title || refuse_rows(gap, error);
}

bool gap_check_at_end(const Gap *gap, const InputFormat *last, Error *error)
{
    if (last && last->among_prose)
        return gap_check_before(gap, last, error);
    if (gap->rows)
        return refuse_rows(gap, error);
    return !gap->first_text.line ||
           FAIL_AT(error, gap->first_text,
                   "no puzzle begins here: expected a size, such as 20 30, and then the rows "
                   "(begin a comment with ;, or convert another kind of grid with relabel)");
}

void gap_clear(Gap *gap)
{
    buffer_clear(&gap->heading);
    *gap = (Gap){.games = gap->games, .heading = gap->heading, .owned_lines = gap->owned_lines};
}
