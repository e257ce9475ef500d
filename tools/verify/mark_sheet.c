#include "tools/verify/mark_sheet.h"

#include <inttypes.h>

#include "grid/base/text.h"
#include "grid/cli/program.h"

static const char *const result_names[RESULTS] = {"best",       "longer",  "illegal",
                                                  "unreadable", "missing", "unknown"};

/* One list of the fields gives the header of the CSV, its rows, and the JSON. */
typedef enum { FIELD_NAMES, FIELD_CELLS, FIELD_MEMBERS } FieldStyle;

typedef struct {
    FieldStyle style;
    Buffer *out;
    size_t count;
} FieldWriter;

const char *mark_sheet_format_at(size_t index)
{
    static const char *const names[] = {
        [MARKS_TEXT] = "text", [MARKS_CSV] = "csv", [MARKS_JSON] = "json"};
    return index < LENGTH(names) ? names[index] : NULL;
}

/* Returns whether the caller is to append a value. */
static bool begin_field(FieldWriter *writer, const char *prefix, const char *name, bool has_value)
{
    buffer_puts(writer->out, writer->count++ ? "," : "");
    if (writer->style == FIELD_NAMES)
        buffer_printf(writer->out, "%s%s", prefix, name);
    if (writer->style == FIELD_MEMBERS)
        buffer_printf(writer->out, "\"%s%s\":%s", prefix, name, has_value ? "" : "null");
    return has_value && writer->style != FIELD_NAMES;
}

static void put_text_field(FieldWriter *writer, const char *name, const char *text)
{
    if (begin_field(writer, "", name, text && *text))
        (writer->style == FIELD_CELLS ? text_csv_cell : text_json_string)(writer->out, text);
}

static void put_costs(FieldWriter *writer, const char *prefix, const Puzzle *puzzle, Answer answer)
{
    for (GameList game = program_games(); *game; game++)
        for (size_t i = 0; i < MAX_COSTS && (*game)->costs[i].name; i++)
            if (begin_field(writer, prefix, (*game)->costs[i].name,
                            puzzle && puzzle->game == *game && answer.solvable))
                buffer_printf(writer->out, "%" PRIu64, answer.costs[i]);
}

static void put_fields(FieldStyle style, const AttemptMark *mark, Buffer *out)
{
    FieldWriter writer = {style, out, 0};
    buffer_puts(out, style == FIELD_MEMBERS ? "{" : "");
    const size_t number = mark->puzzle ? mark->puzzle->number : 0;
    if (begin_field(&writer, "", "puzzle", number != 0))
        buffer_printf(out, "%zu", number);
    put_text_field(&writer, "name", mark->name);
    put_text_field(&writer, "id", mark->id);
    put_text_field(&writer, "student", mark->student);
    put_text_field(&writer, "verdict", result_names[mark->result]);
    put_costs(&writer, "", mark->puzzle, mark->answer);
    put_costs(&writer, "best_", mark->puzzle, mark->best);
    put_text_field(&writer, "reason", mark->reason);
    buffer_puts(out, style == FIELD_MEMBERS ? "}\n" : "\r\n");
}

/* "track 3, Ada, line 5: longer: legal, but 15 steps where 14 suffice" */
static void put_sentence(const AttemptMark *mark, Buffer *out)
{
    const char *who = mark->student && *mark->student ? mark->student : mark->name;
    if (mark->puzzle)
        buffer_printf(out, "%s %zu", mark->puzzle->game->noun, mark->puzzle->number);
    if (who && *who) {
        buffer_puts(out, out->size ? ", " : "");
        text_printable_line(out, who, SIZE_MAX);
    }
    if (mark->line)
        buffer_printf(out, "%sline %zu", out->size ? ", " : "", mark->line);
    buffer_printf(out, ": %s: ", result_names[mark->result]);
    if (mark->puzzle && mark->result == RESULT_BEST)
        answer_describe(mark->puzzle->game, mark->best, out);
    else
        text_printable_line(out, mark->reason, SIZE_MAX);
    buffer_put(out, '\n');
}

static bool write_out(MarkSheet *marks, Error *error)
{
    const bool ok = marks->format == MARKS_CSV ? csv_output_write(&marks->csv, &marks->text, error)
                                               : console_write_text(&marks->text, error);
    buffer_clear(&marks->text);
    return ok;
}

bool mark_sheet_start(MarkSheet *marks, Error *error)
{
    if (marks->format == MARKS_CSV)
        put_fields(FIELD_NAMES, &(AttemptMark){0}, &marks->text);
    return write_out(marks, error);
}

bool mark_sheet_put(MarkSheet *marks, const AttemptMark *mark, Error *error)
{
    ++*(mark->line ? &marks->counts[mark->result] : &marks->untried);
    if (marks->format == MARKS_TEXT)
        put_sentence(mark, &marks->text);
    else
        put_fields(marks->format == MARKS_CSV ? FIELD_CELLS : FIELD_MEMBERS, mark, &marks->text);
    return write_out(marks, error);
}

static size_t row_count(const MarkSheet *marks)
{
    size_t rows = 0;
    for (size_t i = 0; i < RESULTS; i++)
        rows += marks->counts[i];
    return rows;
}

bool mark_sheet_finish(MarkSheet *marks, Error *error)
{
    if (marks->format != MARKS_TEXT)
        return true;
    Buffer *out = &marks->text;
    buffer_printf(out, "%zu attempt%s: %zu best", row_count(marks), text_plural(row_count(marks)),
                  marks->counts[RESULT_BEST]);
    for (size_t i = RESULT_BEST + 1; i < RESULTS; i++)
        if (marks->counts[i])
            buffer_printf(out, ", %zu %s", marks->counts[i], result_names[i]);
    if (marks->untried)
        buffer_printf(out, "; %zu puzzle%s not tried", marks->untried, text_plural(marks->untried));
    buffer_put(out, '\n');
    return write_out(marks, error);
}

bool mark_sheet_is_all_best(const MarkSheet *marks)
{
    return marks->counts[RESULT_BEST] == row_count(marks) && marks->untried == 0;
}
