#include "grid/generate/difficulty_range.h"

#include "grid/generate/recipe.h"
#include "grid/generate/unmet_message.h"

/* Trials get only a share of the usual effort, so that what passes is safely in reach. The ends
 * that the user named get the benefit of the doubt. */
enum { END_SHARE = 4, INNER_SHARE = 32, LEAST_EFFORT = 24 };

typedef struct {
    Recipe recipe;
    uint64_t effort;
    Arena *arena;
    bool out_of_memory;
} Survey;

static Outcome trial(Survey *survey, Range difficulty, uint64_t share)
{
    Outcome outcome = {0};
    survey->recipe.difficulty = difficulty;
    const uint64_t effort = MAX(survey->effort / share, MIN(survey->effort, LEAST_EFFORT));
    if (!survey->out_of_memory)
        survey->out_of_memory = !recipe_try(&survey->recipe, effort, survey->arena, &outcome);
    return outcome;
}

/* The value nearest to `end` that passes, by bisection from one that is known to. */
static uint64_t find_edge(Survey *survey, uint64_t good, uint64_t end)
{
    if (good == end || trial(survey, (Range){end, end}, END_SHARE).made)
        return end;
    uint64_t bad = end;
    while (MAX(good, bad) - MIN(good, bad) > 1) {
        /* Failures are dear, so a far end is approached by no more than half as much again. */
        const uint64_t middle = MIN((good + bad) / 2, good + good / 2 + 1);
        if (trial(survey, (Range){middle, middle}, INNER_SHARE).made)
            good = middle;
        else
            bad = middle;
    }
    return good;
}

bool reach_find(const Recipe *recipe, Arena *arena, Range *reach, Error *error)
{
    const Scope scope = recipe->style->scope(recipe);
    Survey survey = {.recipe = *recipe, .effort = scope.effort, .arena = arena};
    survey.recipe.seed = survey.recipe.number = 0;
    survey.recipe.name[0] = '\0';

    const Outcome any = trial(&survey, recipe->difficulty, 1);
    if (any.made) {
        const uint64_t good = any.best.difficulty;
        reach->low = find_edge(&survey, good, MAX(recipe->difficulty.low, scope.difficulty.low));
        reach->high = find_edge(&survey, good, MIN(recipe->difficulty.high, scope.difficulty.high));
    }
    if (survey.out_of_memory)
        return FAIL_MEMORY(error);
    if (!any.made)
        refuse_outcome(recipe, &any, error);
    return any.made;
}
