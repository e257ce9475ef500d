#include <stdlib.h>
#include <string.h>

#include "tools/grade/grading.h"

enum { DEFAULT_MILLISECONDS = 10000, MAX_SECONDS = 86400 };

static const char *format_at(size_t index)
{
    static const char *const formats[] = {[REPORT_TEXT] = "text", [REPORT_CSV] = "csv"};
    return index < LENGTH(formats) ? formats[index] : NULL;
}

static uint64_t parse_time_limit(const char *text)
{
    char *end;
    const double seconds = strtod(text, &end);
    if (*end || text[strspn(text, "0123456789.")] || seconds < 0.001 || seconds > MAX_SECONDS)
        console_misuse("--time-limit: '%s' is not a number of seconds from 0.001 to %d", text,
                       MAX_SECONDS);
    return ((uint64_t)(seconds * 1e6) + 500) / 1000;
}

static void check_input_name(const char *name)
{
    if (!*name || strchr(name, '/') || strcmp(name, ".") == 0 || strcmp(name, "..") == 0)
        console_misuse("--input-name: '%s' is not a file's name without a folder", name);
}

static void take_operands(const Operands *operands, GradeOptions *options)
{
    static char standard_input[] = "-";
    if (operands->before_dashes == operands->count)
        console_misuse("give the program to grade after --, as in: week3.set -- ./racer");
    if (operands->before_dashes > 1)
        console_misuse("give one set before --; cat joins several");
    options->set = operands->before_dashes ? operands->words[0] : standard_input;
    options->command = operands->words + operands->before_dashes;
}

int main(int argc, char **argv)
{
    (void)argc;
    GradeOptions options = {0};
    size_t format = REPORT_TEXT;
    const Option flags[] = {
        {"time-limit", 0, "SECONDS", "stop a run after this long (default: 10)",
         .text = &options.time_limit},
        {"input-name", 0, "NAME", "run the program in a folder where the input has this name",
         .text = &options.input_name},
        {"label", 0, "NAME", "whose program it is, for the report", .text = &options.label},
        {"summary", 0, NULL, "print only the total and the diagnosis", .on = &options.summary},
        {"to", 0, "FORMAT", "text (the default) or csv, which with --summary is one gradebook row",
         .choice = &format, .words = format_at},
        {0},
    };
    const Program program = {
        .name = "grade",
        .usage = "[OPTION...] SET -- COMMAND [ARG...]",
        .summary = "Runs a program once for each puzzle, marks its answers, and names the known "
                   "mistakes that explain the wrong ones. The puzzle is on standard input, and {} "
                   "in the command becomes its path. This is no sandbox.",
        .options = flags,
        .works_hard = true,
        .needs_cleanup = true,
        .examples = "{grade} week3.set -- python3 racer.py\n"
                    "{grade} --input-name pushing.in mazes.set -- ./pushing\n"
                    "{grade} --label Ada --summary --to csv week3.set -- ./ada {} >> marks.csv\n",
    };
    const Invocation invocation = program_start(&program, argv);
    take_operands(&invocation.operands, &options);
    options.format = (ReportFormat)format;
    options.milliseconds =
        options.time_limit ? parse_time_limit(options.time_limit) : DEFAULT_MILLISECONDS;
    if (options.input_name)
        check_input_name(options.input_name);

    Status status = STATUS_DONE;
    Error error;
    if (!grading_run(&options, &invocation, &status, &error))
        console_fail(&error);
    return console_finish(status);
}
