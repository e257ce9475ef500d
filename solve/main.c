/* solve: adds the best path, and what it costs, to each puzzle of a set. */
#include <string.h>

#include "grid/cli/filter.h"
#include "grid/io/format.h"
#include "grid/model/rater.h"

typedef struct {
    bool answers_only, count, rate;
    bool warned;
    PuzzleOutput output;
} Solver;

static bool needs_path(const Solver *solver, const Game *game)
{
    const OutputFormat *format = game->formats->outputs;
    while (format->name && strcmp(format->name, solver->output.writer.format) != 0)
        format++;
    return !format->omits_path;
}

/* The result is where the user's own `rating` note stood, if there was one to replace. */
static bool solve(void *context, Puzzle *puzzle, void *result, Arena *arena, Error *error)
{
    const Solver *solver = context;
    const Grid *grid = &puzzle->grid;
    if (solver->rate && !rating_check_size(puzzle->game, (GridSize){grid->rows, grid->cols}, error))
        return false;
    const Note *rating = notes_find(&puzzle->notes, "rating");
    if (solver->rate && rating && !puzzle_rating(puzzle))
        *(Location *)result = puzzle_note_location(puzzle, "rating");
    /* A count that is there already is made afresh, since the grid may have been edited. */
    const bool count = solver->count || notes_find(&puzzle->notes, "solutions");
    const SolveOptions options = {.path = needs_path(solver, puzzle->game), .count = count};
    return puzzle_solve_with(puzzle, options, arena, error) &&
           (!solver->rate || rating_update(puzzle, arena, error));
}

static bool write_puzzle(void *context, Puzzle *puzzle, void *result, Error *error)
{
    Solver *solver = context;
    const Location *own_rating = result;
    if (own_rating->line && puzzle_rating(puzzle) && !solver->warned) {
        console_say(*own_rating, "warning: --rating replaces this note, and any others like it");
        solver->warned = true;
    }
    return filter_put(&solver->output, puzzle, error);
}

static Invocation start(Solver *solver, char **argv)
{
    const Option options[] = {
        {"answers", 'a', NULL, "write only what the judge's program would: short for --to answer",
         .on = &solver->answers_only},
        {"solutions", 0, NULL, "count the best paths too", .on = &solver->count},
        {"rating", 0, NULL, "rate each puzzle from 1 (easy) to 5", .on = &solver->rate},
        {0},
    };
    const Program program = {
        .name = "solve",
        .usage = "[OPTION...] [FILE...]",
        .summary = "Find the best path of each puzzle in the files, or on standard input.",
        .options = options,
        .writes_puzzles = true,
        .works_hard = true,
        .takes_rules = true,
        .examples = "{solve} -a < track.in\n"
                    "{solve} --rules car --solutions track.in\n"
                    "{gen} --seed 7 -n 30 | {solve} | {render} -o 'solution-%02d.png'\n",
    };
    Invocation invocation = program_start(&program, argv);
    if (solver->answers_only && invocation.format && strcmp(invocation.format, "answer") != 0)
        console_misuse("-a means --to answer, so it cannot go with --to %s", invocation.format);
    if (solver->answers_only)
        invocation.format = "answer";
    return invocation;
}

int main(int argc, char **argv)
{
    (void)argc;
    Solver solver = {0};
    const Invocation invocation = start(&solver, argv);
    solver.output = filter_output(&invocation);

    const Filter filter = {
        .result_size = sizeof(Location), .context = &solver, .work = solve, .emit = write_puzzle};
    const Operands files = invocation.operands;
    Status status = STATUS_DONE;
    Error error;
    if (!filter_run(&invocation, files.words, files.count, &filter, &status, &error) ||
        !filter_finish(&solver.output, &error))
        console_fail(&error);
    return console_finish(status);
}
