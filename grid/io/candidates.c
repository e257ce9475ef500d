#include "grid/io/candidates.h"

#include "grid/io/header.h"
#include "grid/io/rows.h"

enum { MAX_SIZE_LINES = 4 };

bool candidates_gather(GameList games, Lookahead *input, Candidates *candidates)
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

static bool try_candidate(const Candidate *candidate, Reading *reading, Error *error)
{
    reading->format = candidate->format;
    reading->header = candidate->header;
    reading->warning->kind = ERROR_NONE;
    reading->skipped = NULL;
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
bool candidates_read(const Candidates *candidates, Reading *reading, Error *error)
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

bool candidates_skip_size(GameList games, Lookahead *input)
{
    size_t ahead = 0;
    Line line;
    while (ahead < MAX_SIZE_LINES && lookahead_peek(input, ahead, &line) &&
           (line_is_blank(&line) || header_resembles(&line)))
        ahead++;
    for (size_t i = 0; ahead && games[i]; i++) {
        for (const InputFormat *const *format = games[i]->formats->inputs; *format; format++) {
            if ((*format)->is_certain && (*format)->is_certain(input, ahead)) {
                lookahead_drop(input, ahead);
                return true;
            }
        }
    }
    return false;
}
