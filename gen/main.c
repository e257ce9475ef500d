/* gen: makes random puzzles to order. */
#include <string.h>

#include "gen/catalogue.h"
#include "gen/request.h"
#include "grid/cli/filter.h"
#include "grid/generate/make_puzzle.h"
#include "grid/generate/suite.h"

typedef struct {
    Request request;
    const Recipe *remake; /* with --id, in place of the order */
    PuzzleOutput output;
} GenRun;

typedef struct {
    uint64_t index;
    Puzzle puzzle;
} GenJob;

static Next next_job(void *context, void *job, Error *error)
{
    (void)error;
    Request *request = &((GenRun *)context)->request;
    if (request->first == request->stop)
        return NEXT_END;
    ((GenJob *)job)->index = request->first++;
    return NEXT_READY;
}

static bool make_one(void *context, void *slot, Arena *arena, Error *error)
{
    const GenRun *run = context;
    GenJob *job = slot;
    Recipe recipe = run->remake ? *run->remake : run->request.batch.recipe;
    if (!run->remake)
        recipe.number = job->index + 1;
    if (recipe.style == &suite_style)
        return suite_make(&recipe, arena, &job->puzzle, error);
    if (run->remake)
        return make_puzzle(&recipe, arena, &job->puzzle, error);
    const Roster *roster = &run->request.roster;
    const char *name = roster->count ? roster->entries[job->index].name : NULL;
    return batch_make(&run->request.batch, job->index + 1, name, arena, &job->puzzle, error);
}

static bool write_puzzle(void *context, void *job, Error *error)
{
    return filter_put(&((GenRun *)context)->output, &((GenJob *)job)->puzzle, error);
}

static void discard_job(void *context, void *job)
{
    (void)context;
    puzzle_free(&((GenJob *)job)->puzzle);
}

static size_t weigh_job(void *context, const void *job)
{
    (void)job;
    const GenRun *run = context;
    const GridSize size = run->remake ? run->remake->size : run->request.batch.recipe.size;
    return (size_t)size.rows * (size_t)size.cols;
}

static void tell_of_reach(const Batch *batch, const Kind *kind)
{
    const Range asked = batch->recipe.difficulty;
    if (kind->reach.high == asked.high && (kind->reach.low == asked.low || asked.low == 0))
        return;
    char part[RANGE_TEXT_SIZE], whole[RANGE_TEXT_SIZE];
    range_format(kind->reach, part);
    range_format(asked, whole);
    console_say((Location){0}, "of --%s %s, only %s is in easy reach%s%s; the puzzles keep to that",
                batch->recipe.game->costs[0].name, whole, part, kind->trap ? " for --trap " : "",
                kind->trap ? kind->trap->name : "");
}

static bool summary(Batch *batch, const Invocation *invocation, Error *error)
{
    Budget budget = {.limit = pool_budget(invocation->memory)};
    Arena arena = {.budget = &budget};
    const bool done = batch_find_ranges(batch, &arena, error);
    arena_free(&arena);
    for (size_t i = 0; done && i < batch->kind_count; i++)
        tell_of_reach(batch, &batch->kinds[i]);
    return done;
}

static bool generate(const GenFlags *flags, Error *error)
{
    GenRun run = {.request = {.stop = 1}, .output = filter_output(&flags->invocation)};
    Recipe remake;
    if (flags->id) {
        remake = request_read_id(flags);
        run.remake = &remake;
    } else {
        request_read(flags, &run.request);
    }
    const Task task = {.job_size = sizeof(GenJob),
                       .context = &run,
                       .next = next_job,
                       .work = make_one,
                       .emit = write_puzzle,
                       .discard = discard_job,
                       .weigh = weigh_job};
    const bool done = summary(&run.request.batch, &flags->invocation, error) &&
                      program_run(&flags->invocation, &task, error) &&
                      filter_finish(&run.output, error);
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
