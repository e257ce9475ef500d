#include "grid/io/reader.h"

#include <stdlib.h>
#include <string.h>

#include "grid/base/text.h"
#include "grid/io/between_puzzles.h"
#include "grid/io/header.h"
#include "grid/io/note_lines.h"
#include "grid/io/rows.h"

struct Reader {
    GameList games;
    Lookahead input;
    Gap gap;
    const InputFormat *last_format;
    size_t position, max_squares;
    bool warned;
    Skipped skipped;
};

/* A format whose puzzles begin as the next lines do. */
typedef struct {
    const Game *game;
    const InputFormat *format;
    Header header;
} Candidate;

enum { MAX_CANDIDATES = 16 };

typedef struct {
    Candidate items[MAX_CANDIDATES];
    size_t count;
} Candidates;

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

static bool gather_candidates(GameList games, Lookahead *input, Candidates *candidates)
{
    candidates->count = 0;
    for (size_t i = 0; games[i]; i++) {
        for (const InputFormat *const *format = games[i]->formats->inputs; *format; format++) {
            Candidate candidate = {games[i], *format, {0}};
            if (candidates->count < MAX_CANDIDATES &&
                candidate.format->begins(input, &candidate.header))
                candidates->items[candidates->count++] = candidate;
        }
    }
    return candidates->count > 0;
}

/* The `0 0` that ends a contest file. */
static bool skip_end_mark(Lookahead *input)
{
    Header header;
    if (!header_bare(input, &header) || header.rows || header.cols)
        return false;
    lookahead_drop(input, header.lines);
    return true;
}

/* Passes over what lies between puzzles. */
static Next find_puzzle(Reader *reader, Candidates *candidates, Location *location, Error *error)
{
    Lookahead *input = &reader->input;
    gap_clear(&reader->gap);
    Line line;
    while (lookahead_peek(input, 0, &line)) {
        if (!line_is_blank(&line) && !line_is_comment(&line)) {
            if (skip_end_mark(input))
                continue;
            *location = line.location;
            if (gather_candidates(reader->games, input, candidates))
                return NEXT_READY;
        }
        if (!gap_add(&reader->gap, &line, error))
            return NEXT_FAILED;
        lookahead_drop(input, 1);
    }
    *error = input->error;
    return error->kind == ERROR_NONE && gap_check_at_end(&reader->gap, reader->last_format, error)
               ? NEXT_END
               : NEXT_FAILED;
}

static bool try_candidate(const Candidate *candidate, Reading *reading, Error *error)
{
    reading->format = candidate->format;
    reading->header = candidate->header;
    reading->warning->kind = ERROR_NONE;
    reading->puzzle->game = candidate->game;
    reading->puzzle->rules = candidate->format->rules;
    if (candidate->format->read(reading, error))
        return true;
    puzzle_free(reading->puzzle);
    return false;
}

static const Candidate *likeliest(const Candidates *candidates, Lookahead *input)
{
    const Candidate *best = candidates->items;
    size_t min = SIZE_MAX;
    for (const Candidate *candidate = candidates->items;
         candidate < candidates->items + candidates->count; candidate++) {
        const size_t misfit = rows_misfit(candidate->format, input, candidate->header);
        if (misfit < min) {
            min = misfit;
            best = candidate;
        }
    }
    return best;
}

/* No two formats can read the same lines, so the first that does is the only one. */
static bool read_grid(const Candidates *candidates, Reading *reading, Error *error)
{
    for (size_t i = 0; i < candidates->count; i++) {
        if (try_candidate(&candidates->items[i], reading, error))
            return true;
        if (error->kind == ERROR_MEMORY)
            return false;
    }
    if (try_candidate(likeliest(candidates, reading->input), reading, error))
        return true;
    if (reading->input->error.kind != ERROR_NONE)
        *error = reading->input->error;
    return false;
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
        gather_candidates(games, reading->input, &next))
        return true;
    return FAIL_AT(error, line.location,
                   "one row too many: the header says %d row%s of %d column%s%s", grid->rows,
                   text_plural((uint64_t)grid->rows), grid->cols, text_plural((uint64_t)grid->cols),
                   line.length == (size_t)grid->rows && grid->rows < grid->cols
                       ? "; are rows and columns swapped?"
                       : "");
}

static bool read_puzzle(Reader *reader, const Candidates *candidates, Reading *reading,
                        Error *error)
{
    if (!read_grid(candidates, reading, error)) {
        if (!reading->header.lines)
            gap_explain_failure(&reader->gap, reading, error);
        return false;
    }
    lookahead_drop(&reader->input, reading->lines);
    reader->last_format = reading->format;
    if (gap_check_before(&reader->gap, reading->format, error) &&
        check_no_more_rows(reader->games, reading, error) &&
        note_lines_read(&reader->input, reading->puzzle, error))
        return true;
    puzzle_free(reading->puzzle);
    return false;
}

Next reader_next(Reader *reader, Puzzle *puzzle, Error *warning, Error *error)
{
    for (;;) {
        *puzzle = (Puzzle){0};
        Candidates candidates;
        const Next next = find_puzzle(reader, &candidates, &puzzle->location, error);
        if (next != NEXT_READY)
            return next;
        Reading reading = {.input = &reader->input,
                           .heading = buffer_text(&reader->gap.heading),
                           .heading_touches = !reader->gap.after_blank,
                           .position = ++reader->position,
                           .max_squares = reader->max_squares,
                           .puzzle = puzzle,
                           .warning = warning};
        if (!read_puzzle(reader, &candidates, &reading, error))
            return NEXT_FAILED;
        if (!reading.skipped)
            break;
        add_skipped(&reader->skipped, (Skipped){1, puzzle->location, reading.skipped});
        puzzle_free(puzzle);
    }
    if (reader->warned)
        warning->kind = ERROR_NONE;
    reader->warned |= warning->kind != ERROR_NONE;
    return NEXT_READY;
}

bool reader_parse(GameList games, const char *text, Puzzle *puzzle, Error *error)
{
    Lines *lines = lines_from_memory("text", text, strlen(text), error);
    Reader *reader = lines ? reader_open(games, lines, error) : NULL;
    if (!reader)
        return false;
    Error warning;
    const Next next = reader_next(reader, puzzle, &warning, error);
    reader_close(reader);
    return next == NEXT_END ? FAIL(error, ERROR_INPUT, "there is no puzzle") : next == NEXT_READY;
}
