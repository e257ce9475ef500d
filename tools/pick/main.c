#include <stdlib.h>
#include <string.h>

#include "grid/cli/help.h"
#include "tools/pick/selection.h"

static void explain(Buffer *out)
{
    buffer_puts(out, "A puzzle is kept if every condition holds:\n");
    help_entry(out, "KEY=RANGE", "its note KEY is a number in 14, 12:16, 12: or :16");
    help_entry(out, "KEY=TEXT", "its note KEY is exactly this text");
    help_entry(out, "KEY", "any note, or game, rows or cols");
}

/* Leaves the files at the front of the operands. */
static bool sort_operands(const Operands *operands, Selection *selection, Error *error)
{
    selection->files = operands->words;
    selection->conditions = calloc(operands->count + 1, sizeof(Condition));
    if (!selection->conditions)
        return FAIL_MEMORY(error);
    for (size_t i = 0; i < operands->count; i++) {
        char *word = operands->words[i];
        if (i >= operands->before_dashes || !condition_is_meant(word))
            selection->files[selection->file_count++] = word;
        else if (!condition_parse(word, &selection->conditions[selection->condition_count++],
                                  error))
            return false;
    }
    return true;
}

static bool names_standard_input(const char *const *files, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (strcmp(files[i], "-") == 0)
            return true;
    return false;
}

static bool check_inputs(const Selection *selection, Error *error)
{
    const bool piped =
        selection->file_count == 0 ||
        names_standard_input((const char *const *)selection->files, selection->file_count);
    return !piped || !names_standard_input(selection->excluded.items, selection->excluded.count) ||
           FAIL(error, ERROR_USAGE,
                "--exclude and the puzzles cannot both come from standard input");
}

int main(int argc, char **argv)
{
    (void)argc;
    Selection selection = {.at = RANGE_ALL, .count = UINT64_MAX};
    const Option options[] = {
        {"at", 0, "RANGE", "keep the puzzles at these positions in the input, counted from 1",
         .range = &selection.at},
        {"distinct", 0, NULL, "drop a puzzle that equals an earlier one, even turned or mirrored",
         .on = &selection.distinct},
        {"exclude", 0, "FILE",
         "drop a puzzle that is in this set, even turned or mirrored; may be repeated",
         .texts = &selection.excluded},
        {"sort", 0, "KEY", "sort by this note, numbers as numbers; equal ones keep their order",
         .text = &selection.sort},
        {"reverse", 0, NULL, "sort from high to low; without --sort, put the last puzzle first",
         .on = &selection.reverse},
        {"count", 'n', "N", "keep only the first N, after sorting", .number = &selection.count,
         .max = INT64_MAX},
        {"stats", 0, NULL, "print counts and a histogram of the answers, not the puzzles",
         .on = &selection.stats},
        {0},
    };
    const Program program = {
        .name = "pick",
        .usage = "[KEY=RANGE...] [OPTION...] [FILE...]",
        .summary = "Filters, sorts and counts puzzles by their notes. With no filter it converts.",
        .options = options,
        .writes_puzzles = true,
        .explain = explain,
        .examples = "{gen} -n 100 | {solve} | {pick} steps=12:16 --sort steps -n 10\n"
                    "{pick} 'name=Ada Lovelace' --to plain week3.set\n"
                    "{pick} --exclude train.set --distinct more.set > test.set\n"
                    "{pick} --stats week3.set\n",
    };
    const Invocation invocation = program_start(&program, argv);
    if (selection.at.high == 0)
        console_misuse("--at: puzzles are numbered from 1");
    if (selection.stats && invocation.format)
        console_misuse("--stats writes no puzzles, so it takes no --to");

    Status status = STATUS_DONE;
    Error error;
    const bool ok = sort_operands(&invocation.operands, &selection, &error) &&
                    check_inputs(&selection, &error) &&
                    selection_run(&selection, &invocation, &status, &error);
    free(selection.conditions);
    if (!ok)
        console_fail(&error);
    return console_finish(status);
}
