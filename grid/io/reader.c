/* At each line that is not blank or a comment, every format is asked whether one of its puzzles
 * begins there. If none does, the line joins the gap between puzzles, which is judged when it ends.
 * Otherwise each candidate tries to read the puzzle from the look-ahead, and the first that
 * succeeds takes the lines. If all fail, the error is that of the format whose symbols fit best,
 * unless a survey of the lines shows that they are in none of the formats. */
#include "grid/io/reader.h"

#include <stdlib.h>
#include <string.h>

#include "grid/base/text.h"
#include "grid/io/between_puzzles.h"
#include "grid/io/candidates.h"
#include "grid/io/header.h"
#include "grid/io/near_miss.h"
#include "grid/io/note_lines.h"
#include "grid/io/refusal.h"
#include "grid/io/rows.h"

enum { MAX_NEAR_MISSES = 20 };

struct Reader {
    GameList games;
    Lookahead input;
    Gap gap;
    const InputFormat *last_format;
    size_t position, max_squares;
    Warnings *warnings; /* the caller's, or NULL */
    bool format_warned;
    size_t near_misses;
    Skipped skipped;
};

Reader *reader_open(GameList games, Lines *lines, Error *error)
{
    Reader *reader = calloc(1, sizeof *reader);
    if (!reader) {
        lines_close(lines);
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    lines_allow_paths(lines, "; path:");
    reader->games = reader->gap.games = games;
    reader->input.lines = lines;
    reader->max_squares = SIZE_MAX;
    return reader;
}

void reader_limit(Reader *reader, size_t max_squares)
{
    reader->max_squares = max_squares;
    lines_limit(reader->input.lines, max_squares);
}

void reader_close(Reader *reader)
{
    if (!reader)
        return;
    lookahead_close(&reader->input);
    buffer_free(&reader->gap.heading);
    free(reader);
}

static void add_skipped(Skipped *total, Skipped more)
{
    if (total->count)
        total->count += more.count;
    else
        *total = more;
}

void reader_add_skipped(const Reader *reader, Skipped *total)
{
    add_skipped(total, reader->skipped);
}

/* The `0 0` that ends a contest file; or the first rows of a grid of digits, as the survey may
 * find. */
static bool skip_end_mark(Reader *reader)
{
    Header header;
    Line line;
    if (!header_bare(&reader->input, &header) || header.rows || header.cols)
        return false;
    for (size_t i = 0; i < header.lines && lookahead_peek(&reader->input, i, &line); i++)
        survey_add(&reader->gap.survey, &line);
    lookahead_drop(&reader->input, header.lines);
    return true;
}

static bool warn(const Reader *reader, const Error *warning, Error *error)
{
    return !reader->warnings || warnings_add(reader->warnings, warning, error);
}

static bool warn_of_near_miss(Reader *reader, const Game *game, const Line *line, Error *error)
{
    Error advice;
    if (reader->near_misses > MAX_NEAR_MISSES || !near_miss_find(game, line, &advice))
        return true;
    if (++reader->near_misses > MAX_NEAR_MISSES)
        error_set(&advice, ERROR_INPUT, line->location,
                  "another misspelt rule; those in the rest of this file are not listed");
    return warn(reader, &advice, error);
}

/* Moves the first line to the gap. */
static bool pass_over(Reader *reader, const Line *line, Error *error)
{
    if (!gap_add(&reader->gap, line, error))
        return false;
    for (size_t i = 0; reader->games[i]; i++)
        if (!warn_of_near_miss(reader, reader->games[i], line, error))
            return false;
    lookahead_drop(&reader->input, 1);
    return true;
}

static void explain(const Reader *reader, const Reading *failed, Error *error)
{
    refusal_explain(reader->games, &reader->gap.survey, failed, !reader->last_format, error);
}

static Next end_input(Reader *reader, Error *error)
{
    *error = reader->input.error;
    if (error->kind != ERROR_NONE)
        return NEXT_FAILED;
    if (gap_check_at_end(&reader->gap, reader->last_format, error))
        return NEXT_END;
    explain(reader, NULL, error);
    return NEXT_FAILED;
}

/* Passes over what lies between puzzles. */
static Next find_puzzle(Reader *reader, Candidates *candidates, Location *location, Error *error)
{
    Lookahead *input = &reader->input;
    Line line;
    while (lookahead_peek(input, 0, &line)) {
        if (!line_is_blank(&line) && !line_is_comment(&line)) {
            if (skip_end_mark(reader))
                continue;
            *location = line.location;
            if (candidates_gather(reader->games, input, candidates))
                return NEXT_READY;
        }
        if (!pass_over(reader, &line, error)) {
            if (reader->gap.lines > MAX_GAP_LINES)
                explain(reader, NULL, error);
            return NEXT_FAILED;
        }
    }
    return end_input(reader, error);
}

/* A row directly below the last one means that the header is wrong, and so would the answer be. */
static bool check_no_more_rows(GameList games, const Reading *reading, Error *error)
{
    const Alphabet *alphabet = &reading->format->alphabet;
    const Grid *grid = &reading->puzzle->grid;
    Line line;
    if (reading->format->among_prose || !lookahead_peek(reading->input, 0, &line) ||
        line_is_comment(&line))
        return true;
    const SymbolTally tally = rows_tally(alphabet, &line);
    const bool all_spaces = alphabet->meaning[' '] && line.length == (size_t)grid->cols &&
                            strspn(line.text, " ") == line.length;
    Candidates next;
    if ((tally.known <= tally.foreign && !all_spaces) ||
        candidates_gather(games, reading->input, &next))
        return true;
    return FAIL_AT(error, line.location,
                   "one row too many: the header says %d row%s of %d column%s%s", grid->rows,
                   text_plural((uint64_t)grid->rows), grid->cols, text_plural((uint64_t)grid->cols),
                   line.length == (size_t)grid->rows && grid->rows < grid->cols
                       ? "; are rows and columns swapped?"
                       : "");
}

/* A format with no header, and no sure sign that the lines are its own, is not blamed for them. */
static void explain_failure(Reader *reader, const Reading *failed, Error *error)
{
    Lookahead *input = &reader->input;
    if (error->kind != ERROR_INPUT || input->error.kind != ERROR_NONE)
        return;
    const bool blamed = !failed->format->is_certain || failed->format->is_certain(input, 0);
    Line line;
    Error ignored;
    for (size_t i = 0; i <= failed->header.lines + GRID_MAX_SIDE && lookahead_peek(input, i, &line);
         i++) {
        if (line_is_comment(&line) || (i > failed->header.lines && !line.length) ||
            reader->gap.survey.is_full || !gap_add(&reader->gap, &line, &ignored))
            break;
    }
    if (!blamed)
        gap_check_at_end(&reader->gap, NULL, error);
    explain(reader, blamed ? failed : NULL, error);
}

static bool read_notes(Reader *reader, Puzzle *puzzle, Error *error)
{
    Line line;
    Next next;
    bool is_known;
    while ((next = note_lines_take(&reader->input, puzzle, &line, &is_known, error)) ==
           NEXT_READY) {
        if (!is_known && !warn_of_near_miss(reader, puzzle->game, &line, error))
            return false;
        lookahead_drop(&reader->input, 1);
    }
    return next == NEXT_END && puzzle_note_rules(puzzle, error);
}

/* A format warns of how the file was saved, so once is enough. */
static bool warn_for_format(Reader *reader, const Error *warning, Error *error)
{
    if (warning->kind == ERROR_NONE || reader->format_warned)
        return true;
    reader->format_warned = true;
    return warn(reader, warning, error);
}

/* Takes the lines of a grid that was read, and its notes. */
static bool finish_puzzle(Reader *reader, const Reading *reading, Error *error)
{
    lookahead_drop(&reader->input, reading->lines);
    reader->last_format = reading->format;
    reader->position++;
    if (!gap_check_before(&reader->gap, reading->format, error) ||
        !check_no_more_rows(reader->games, reading, error) ||
        !warn_for_format(reader, reading->warning, error) ||
        !read_notes(reader, reading->puzzle, error))
        return false;
    gap_clear(&reader->gap);
    reader->gap.owned_lines = reading->last_line;
    return true;
}

Next reader_read(Reader *reader, Puzzle *puzzle, Warnings *warnings, Error *error)
{
    reader->warnings = warnings;
    for (;; puzzle_free(puzzle)) {
        *puzzle = (Puzzle){0};
        Candidates candidates;
        const Next next = find_puzzle(reader, &candidates, &puzzle->location, error);
        if (next != NEXT_READY)
            return next;
        Error warning;
        Reading reading = {.input = &reader->input,
                           .heading = buffer_text(&reader->gap.heading),
                           .heading_touches = !reader->gap.after_blank,
                           .position = reader->position + 1,
                           .max_squares = reader->max_squares,
                           .puzzle = puzzle,
                           .warning = &warning};
        if (!candidates_read(&candidates, &reading, error)) {
            if (error->kind == ERROR_INPUT && candidates_skip_size(reader->games, &reader->input))
                continue;
            explain_failure(reader, &reading, error);
            return NEXT_FAILED;
        }
        if (!finish_puzzle(reader, &reading, error)) {
            puzzle_free(puzzle);
            return NEXT_FAILED;
        }
        if (!reading.skipped)
            return NEXT_READY;
        add_skipped(&reader->skipped, (Skipped){1, puzzle->location, reading.skipped});
    }
}

bool reader_parse(GameList games, const char *text, Puzzle *puzzle, Error *error)
{
    Lines *lines = lines_from_memory("text", text, strlen(text), error);
    Reader *reader = lines ? reader_open(games, lines, error) : NULL;
    if (!reader)
        return false;
    const Next next = reader_read(reader, puzzle, NULL, error);
    reader_close(reader);
    return next == NEXT_END ? FAIL(error, ERROR_INPUT, "there is no puzzle") : next == NEXT_READY;
}
