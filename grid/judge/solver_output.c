#include "grid/judge/solver_output.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "grid/base/number.h"

SolverOutput solver_output_open(Lines *lines)
{
    lines_allow_paths(lines, "");
    return (SolverOutput){.lines = lines};
}

void solver_output_close(SolverOutput *answers)
{
    lines_close(answers->lines);
    buffer_free(&answers->line);
}

static void append_trimmed(Buffer *out, const char *text, size_t length)
{
    while (length && isspace((unsigned char)text[length - 1]))
        length--;
    size_t start = 0;
    while (start < length && isspace((unsigned char)text[start]))
        start++;
    buffer_append(out, text + start, length - start);
}

/* Sets `*text` to the next line that is not empty, or to NULL. It stays next until it is taken. */
static bool peek(SolverOutput *answers, const char **text, Error *error)
{
    while (!answers->waiting && !answers->ended) {
        Line line;
        const Next next = lines_next(answers->lines, &line, error);
        if (next == NEXT_FAILED)
            return false;
        answers->ended = next == NEXT_END;
        buffer_clear(&answers->line);
        if (!answers->ended)
            append_trimmed(&answers->line, line.text, line.length);
        if (answers->line.failed)
            return FAIL_MEMORY(error);
        answers->waiting = answers->line.size > 0;
    }
    *text = answers->waiting ? answers->line.bytes : NULL;
    return true;
}

static void take(SolverOutput *answers)
{
    answers->waiting = false;
}

static bool is_heading(const Judge *judge, const char *text, uint64_t *number)
{
    const size_t length = strlen(judge->heading);
    return strncmp(text, judge->heading, length) == 0 && number_parse(text + length, number);
}

static bool read_answer(const Puzzle *puzzle, const char *text, Arena *arena, Claim *claim,
                        Error *error)
{
    const Judge *judge = puzzle->game->judge;
    if (strcmp(text, judge->impossible) != 0)
        return judge->read(puzzle, text, arena, claim, error);
    *claim = (Claim){.kind = CLAIM_NUMBER};
    return true;
}

/* Takes the line under a heading. An empty answer has none: the next heading follows. */
static bool take_body(SolverOutput *answers, const Judge *judge, const char **body, Error *error)
{
    uint64_t number;
    if (!peek(answers, body, error))
        return false;
    if (!*body || is_heading(judge, *body, &number))
        *body = "";
    else
        take(answers);
    return true;
}

static bool read_headed(SolverOutput *answers, const Puzzle *puzzle, size_t position, Arena *arena,
                        Claim *claim, Error *error)
{
    const Judge *judge = puzzle->game->judge;
    const char *text = answers->line.bytes;
    char wanted[80];
    snprintf(wanted, sizeof wanted, "%s%zu", judge->heading, position);
    if (strcmp(text, wanted) == 0) {
        take(answers);
        return take_body(answers, judge, &text, error) &&
               read_answer(puzzle, text, arena, claim, error);
    }
    snprintf(wanted, sizeof wanted, "the heading '%s%zu'", judge->heading, position);
    *claim = claim_unreadable(text, wanted);

    /* Keep in step, so that one slip does not fail every answer after it. */
    uint64_t number;
    const bool heading = is_heading(judge, text, &number);
    if (heading && number > position)
        return true;
    take(answers);
    return take_body(answers, judge, &text, error);
}

bool solver_output_next(SolverOutput *answers, const Puzzle *puzzle, size_t position, Arena *arena,
                        Claim *claim, Error *error)
{
    const char *text;
    if (!peek(answers, &text, error))
        return false;
    if (!text) {
        *claim = (Claim){.kind = CLAIM_NONE, .fault = "no answer"};
        return true;
    }
    if (puzzle->game->judge->heading)
        return read_headed(answers, puzzle, position, arena, claim, error);
    take(answers);
    return read_answer(puzzle, text, arena, claim, error);
}

bool solver_output_finish(SolverOutput *answers, bool *extra, Claim *claim, Error *error)
{
    const char *text;
    if (!peek(answers, &text, error))
        return false;
    *extra = text != NULL;
    if (text)
        *claim = claim_unreadable(text, "expected after the last answer");
    return true;
}

bool solver_output_read_one(const Buffer *output, const Puzzle *puzzle, Arena *arena, Claim *claim,
                            Error *error)
{
    Lines *lines = lines_from_memory("output", buffer_text(output), output->size, error);
    bool ok = lines != NULL;
    if (ok) {
        SolverOutput answers = solver_output_open(lines);
        bool extra;
        ok = solver_output_next(&answers, puzzle, 1, arena, claim, error) &&
             (claim->kind == CLAIM_NONE || solver_output_finish(&answers, &extra, claim, error));
        solver_output_close(&answers);
    }
    if (ok || error->kind != ERROR_INPUT)
        return ok;
    *claim = (Claim){.kind = CLAIM_NONE, .fault = "the output is not text"};
    return true;
}
