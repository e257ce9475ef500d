#include "grid/generate/difficulty_range.h"

#include "grid/generate/make_puzzle.h"
#include "grid/generate/recipe.h"
#include "grid/generate/unmet_message.h"

/* Trials get only a share of the usual effort, so that what passes is safely in reach. The ends
 * that the user named get the benefit of the doubt. */
enum { END_SHARE = 4, INNER_SHARE = 32, MIN_EFFORT = 24 };

typedef struct {
    Recipe recipe;
    uint64_t effort;
    Arena *arena;
    bool out_of_memory;
} RangeProbe;

static Outcome trial(RangeProbe *probe, Range difficulty, uint64_t share)
{
    Outcome outcome = {0};
    probe->recipe.difficulty = difficulty;
    const uint64_t effort = MAX(probe->effort / share, MIN(probe->effort, MIN_EFFORT));
    if (!probe->out_of_memory)
        probe->out_of_memory = !make_trial_puzzle(&probe->recipe, effort, probe->arena, &outcome);
    return outcome;
}

/* The value nearest to `end` that passes, by bisection from one that is known to. */
static uint64_t find_edge(RangeProbe *probe, uint64_t good, uint64_t end)
{
    if (good == end || trial(probe, (Range){end, end}, END_SHARE).made)
        return end;
    uint64_t bad = end;
    while (MAX(good, bad) - MIN(good, bad) > 1) {
        /* Failures are expensive, so a far end is approached by no more than half as much again. */
        const uint64_t middle = MIN((good + bad) / 2, good + good / 2 + 1);
        if (trial(probe, (Range){middle, middle}, INNER_SHARE).made)
            good = middle;
        else
            bad = middle;
    }
    return good;
}

static RangeProbe probe_for(const Recipe *recipe, Arena *arena)
{
    RangeProbe probe = {*recipe, recipe->style->limits(recipe).effort, .arena = arena};
    probe.recipe.seed = probe.recipe.number = 0;
    probe.recipe.name[0] = '\0';
    return probe;
}

static bool conclude(const RangeProbe *probe, const Recipe *recipe, const Outcome *outcome,
                     Error *error)
{
    if (probe->out_of_memory)
        return FAIL_MEMORY(error);
    if (!outcome->made)
        refuse_outcome(recipe, outcome, error);
    return outcome->made;
}

bool difficulty_is_in_reach(const Recipe *recipe, Arena *arena, Error *error)
{
    RangeProbe probe = probe_for(recipe, arena);
    const Outcome outcome = trial(&probe, recipe->difficulty, END_SHARE);
    return conclude(&probe, recipe, &outcome, error);
}

bool difficulty_range_find(const Recipe *recipe, Arena *arena, Range *reach, Error *error)
{
    const Range bounds = recipe->style->limits(recipe).difficulty;
    RangeProbe probe = probe_for(recipe, arena);
    const Outcome any = trial(&probe, recipe->difficulty, 1);
    if (any.made) {
        const uint64_t good = any.best.difficulty;
        reach->low = find_edge(&probe, good, MAX(recipe->difficulty.low, bounds.low));
        reach->high = find_edge(&probe, good, MIN(recipe->difficulty.high, bounds.high));
    }
    return conclude(&probe, recipe, &any, error);
}
