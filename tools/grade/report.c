#include "tools/grade/report.h"

#include <string.h>

#include "grid/base/text.h"
#include "tools/grade/command.h"
#include "tools/grade/excerpt.h"

static void append_printable(Buffer *out, const char *text)
{
    text_printable(out, text, strlen(text), "");
}

static void append_cell(Buffer *out, const char *text, const char *after)
{
    text_csv_cell(out, text ? text : "");
    buffer_puts(out, after);
}

static void append_row(const GradeOptions *options, const Puzzle *puzzle, const Attempt *attempt,
                       Buffer *out)
{
    if (puzzle->number == 1)
        buffer_puts(out, "label,puzzle,name,mark,reason\r\n");
    append_cell(out, options->label, ",");
    buffer_printf(out, "%zu,", puzzle->number);
    append_cell(out, notes_get(&puzzle->notes, "name"), ",");
    append_cell(out, mark_name(attempt->mark), ",");
    Buffer reason = {0};
    append_printable(&reason, buffer_text(&attempt->reason));
    append_cell(out, buffer_text(&reason), "\r\n");
    out->failed |= reason.failed;
    buffer_free(&reason);
}

static void append_failure(const GradeOptions *options, const Puzzle *puzzle,
                           const Attempt *attempt, Buffer *out)
{
    excerpt_start("expected:", &attempt->expected, out);
    excerpt_start("received:", &attempt->run.output, out);
    /* How far a flood got before it was stopped is a matter of chance. */
    if (attempt->run.ending != RUN_FLOODED)
        excerpt_end("stderr:", &attempt->run.errors, out);
    Buffer command = {0};
    command_repeat(options, puzzle, &command);
    excerpt_whole("repeat:", &command, out);
    buffer_free(&command);
}

void report_attempt(const GradeOptions *options, const Puzzle *puzzle, const Attempt *attempt,
                    Buffer *out)
{
    if (options->summary)
        return;
    if (options->format == REPORT_CSV) {
        append_row(options, puzzle, attempt, out);
        return;
    }
    buffer_printf(out, "puzzle %zu: %s", puzzle->number, mark_name(attempt->mark));
    buffer_puts(out, attempt->reason.size ? ": " : "");
    append_printable(out, buffer_text(&attempt->reason));
    buffer_put(out, '\n');
    if (attempt->mark != MARK_RIGHT)
        append_failure(options, puzzle, attempt, out);
}

static void append_gradebook_row(const GradeOptions *options, const size_t counts[MARKS],
                                 const Diagnosis *diagnosis, Buffer *out)
{
    append_cell(out, options->label, ",");
    buffer_printf(out, "%zu,%zu,%zu,%zu,%zu,", counts[MARK_RIGHT], diagnosis->summary->count,
                  counts[MARK_WRONG], counts[MARK_CRASHED], counts[MARK_TOO_SLOW]);
    diagnosis_list(diagnosis, out);
    buffer_puts(out, "\r\n");
}

void report_total(const GradeOptions *options, const size_t counts[MARKS],
                  const Diagnosis *diagnosis, Buffer *out)
{
    if (options->format == REPORT_CSV) {
        append_gradebook_row(options, counts, diagnosis, out);
        return;
    }
    if (options->label) {
        append_printable(out, options->label);
        buffer_puts(out, ": ");
    }
    buffer_printf(out, "%zu of %zu right", counts[MARK_RIGHT], diagnosis->summary->count);
    for (Grade mark = MARK_WRONG; mark < MARKS; mark++)
        if (counts[mark])
            buffer_printf(out, ", %zu %s", counts[mark], mark_name(mark));
    buffer_put(out, '\n');
    diagnosis_describe(diagnosis, out);
}
