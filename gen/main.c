/* gen: makes random puzzles to order. */
#include <string.h>

#include "gen/advice.h"
#include "gen/catalogue.h"
#include "gen/request.h"
#include "gen/warnings.h"
#include "grid/cli/filter.h"
#include "grid/generate/make_puzzle.h"
#include "grid/generate/suite.h"

typedef struct {
    Request request;
    bool remakes; /* with --id: the order's recipe is complete, and there is no batch */
    Batch batch;
    uint64_t started; /* jobs */
    PuzzleOutput output;
    GenWarnings warnings;
} GenRun;

typedef struct {
    Slot slot;
    Puzzle puzzle;
    Substitution substitution;
} GenJob;

static Slot slot_at(const Request *request, uint64_t index)
{
    return (Slot){index + 1, request->roster.count ? request->roster.entries[index].name : NULL};
}

static Next next_job(void *context, void *job, Error *error)
{
    (void)error;
    GenRun *run = context;
    const uint64_t index = run->request.first + run->started++;
    if (index >= run->request.stop)
        return NEXT_END;
    ((GenJob *)job)->slot = slot_at(&run->request, index);
    return NEXT_READY;
}

static bool make_one(void *context, void *memory, Arena *arena, Error *error)
{
    GenRun *run = context;
    GenJob *job = memory;
    Recipe recipe = run->request.order.recipe;
    if (!run->remakes)
        recipe.number = job->slot.number;
    if (recipe.style == &suite_style)
        return suite_make(&recipe, arena, &job->puzzle, error);
    if (run->remakes)
        return make_puzzle(&recipe, arena, &job->puzzle, error);
    if (batch_make(&run->batch, job->slot, arena, &job->puzzle, &job->substitution, error))
        return true;
    advice_append(&run->batch, arena, error);
    return false;
}

static bool write_puzzle(void *context, void *memory, Error *error)
{
    GenRun *run = context;
    const GenJob *job = memory;
    warn_of_substitution(&run->warnings, &run->batch, &job->substitution);
    return (!run->request.roster.count ||
            warn_of_repeat(&run->warnings, &run->request, job->slot, &job->puzzle, error)) &&
           filter_put(&run->output, &job->puzzle, error);
}

static void discard_job(void *context, void *job)
{
    (void)context;
    puzzle_free(&((GenJob *)job)->puzzle);
}

static size_t weigh_job(void *context, const void *job)
{
    (void)job;
    const GridSize size = ((const GenRun *)context)->request.order.recipe.size;
    return (size_t)size.rows * (size_t)size.cols;
}

static bool open_batch(GenRun *run, size_t memory, Error *error)
{
    Budget budget = {.limit = pool_budget(memory)};
    Arena arena = {.budget = &budget};
    const Request *request = &run->request;
    const bool open = batch_open(&run->batch, &request->order, error) &&
                      batch_find_ranges(&run->batch, &arena, error);
    if (!open)
        advice_append(&run->batch, &arena, error);
    arena_free(&arena);
    if (!open)
        return false;
    warn_of_ranges(&run->batch);
    uint64_t index = request->first;
    while (index < request->stop && batch_announce(&run->batch, slot_at(request, index)))
        index++;
    return true;
}

static bool generate(const GenFlags *flags, Error *error)
{
    GenRun run = {.request = {.stop = 1},
                  .remakes = flags->id != NULL,
                  .output = filter_output(&flags->invocation)};
    if (run.remakes)
        run.request.order.recipe = request_read_id(flags);
    else
        request_read(flags, &run.request);
    const Task task = {.job_size = sizeof(GenJob),
                       .context = &run,
                       .next = next_job,
                       .work = make_one,
                       .emit = write_puzzle,
                       .discard = discard_job,
                       .weigh = weigh_job};
    const bool done = (run.remakes || open_batch(&run, flags->invocation.memory, error)) &&
                      program_run(&flags->invocation, &task, error) &&
                      filter_finish(&run.output, error);
    warnings_finish(&run.warnings);
    batch_close(&run.batch);
    roster_free(&run.request.roster);
    return done;
}

static bool asks_for_list(const char *value)
{
    return value && strcmp(value, "list") == 0;
}

static bool list(const GenFlags *flags, Error *error)
{
    const Game *game = request_game(flags);
    Buffer text = {0};
    if (asks_for_list(flags->style))
        catalogue_list_styles(game, &text);
    if (asks_for_list(flags->trap))
        catalogue_list_traps(game, program_rules(&flags->invocation, game, (Rules){0}), &text);
    const bool done = console_write_text(&text, error);
    buffer_free(&text);
    return done;
}

int main(int argc, char **argv)
{
    (void)argc;
    GenFlags flags;
    flags_read(argv, &flags);
    Error error;
    const bool lists = asks_for_list(flags.style) || asks_for_list(flags.trap);
    if (!(lists ? list(&flags, &error) : generate(&flags, &error)))
        console_fail(&error);
    return console_finish(STATUS_DONE);
}
