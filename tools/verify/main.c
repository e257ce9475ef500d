#include <string.h>

#include "tools/verify/confirm.h"
#include "tools/verify/mark.h"

enum { DEFAULT_STATES = 8000000 };

static bool reads_standard_input(const Operands *files)
{
    for (size_t i = 0; i < files->count; i++)
        if (strcmp(files->words[i], "-") == 0)
            return true;
    return files->count == 0;
}

int main(int argc, char **argv)
{
    (void)argc;
    const char *answers = NULL, *path = NULL;
    uint64_t max_states = DEFAULT_STATES;
    const Option options[] = {
        {"answers", 0, "FILE", "mark this output, in the judge's format; any best path is right",
         .text = &answers},
        {"path", 0, "PATH", "mark this one path, for one puzzle", .text = &path},
        {"max-states", 0, "N", "let the plain search give up after N states (default: 8000000)",
         .number = &max_states, .min = 1, .max = INT64_MAX},
        {0},
    };
    const Program program = {
        .name = "verify",
        .usage = "[--answers FILE | --path PATH] [FILE...]",
        .summary = "Checks a solved set: replays each path, and confirms each answer with a plain "
                   "search that shares no code with the fast one. Or marks someone else's answers.",
        .options = options,
        .works_hard = true,
        .examples = "{gen} --seed 7 -n 30 | {solve} | {verify}\n"
                    "./student < mazes.in | {verify} --answers - mazes.in\n"
                    "{verify} --path '1,0 1,1 1,2' track.in\n",
    };
    const Invocation invocation = program_start(&program, argv);
    if (answers && path)
        console_misuse("give --answers or --path, not both");
    if (answers && strcmp(answers, "-") == 0 && reads_standard_input(&invocation.operands))
        console_misuse("the answers and the puzzles cannot both come from standard input");

    Status status = STATUS_DONE;
    Error error;
    const bool ok = answers ? verify_answers(&invocation, answers, &status, &error)
                    : path  ? verify_path(&invocation, path, &status, &error)
                            : verify_set(&invocation, max_states, &status, &error);
    if (!ok)
        console_fail(&error);
    return console_finish(status);
}
