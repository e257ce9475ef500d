#include "grid/generate/unmet_message.h"

#include <inttypes.h>
#include <stdio.h>

/* Turns the reason that `error` holds into the whole message. */
static void blame(const Recipe *recipe, const char *flag, const char *value, Error *error)
{
    const bool with_trap = recipe->trap && value != recipe->trap->name;
    error_set(error, ERROR_UNMET, (Location){0},
              "--%s%s%s is out of reach for --style %s at %dx%d%s%s: %s", flag, *value ? " " : "",
              value, recipe->style->name, recipe->size.rows, recipe->size.cols,
              with_trap ? " with --trap " : "", with_trap ? recipe->trap->name : "",
              error->message);
}

static void blame_difficulty(const Recipe *recipe, const char *claim, uint64_t nearest,
                             Error *error)
{
    error_set(error, ERROR_UNMET, (Location){0}, "%s %" PRIu64, claim, nearest);
    char range[RANGE_TEXT_SIZE];
    range_format(recipe->difficulty, range);
    blame(recipe, recipe->game->costs[0].name, range, error);
}

void refuse_difficulty(const Recipe *recipe, Range bounds, Error *error)
{
    if (recipe->difficulty.low > bounds.high)
        blame_difficulty(recipe, "its limit is", bounds.high, error);
    else
        blame_difficulty(recipe, "its least is", bounds.low, error);
}

/* For a demand that is neither too high nor too low, and yet was not met. */
static void blame_search(const Recipe *recipe, const Outcome *outcome, const char *flag,
                         const char *value, Error *error)
{
    error_set(error, ERROR_UNMET, (Location){0}, "no such %s was found in %" PRIu64 " solves",
              recipe->game->noun, outcome->solves);
    blame(recipe, flag, value, error);
}

/* If no puzzle even looked like its style, the likeliest cause gets the blame. */
void refuse_outcome(const Recipe *recipe, const Outcome *outcome, Error *error)
{
    const uint64_t *penalties = outcome->best.penalties;
    const bool ranged = recipe_has_difficulty(recipe);
    char value[RANGE_TEXT_SIZE];
    if (penalties[PENALTY_DIFFICULTY] && penalties[PENALTY_DIFFICULTY] != PENALTY_ALL) {
        blame_difficulty(recipe, "the nearest found takes", outcome->best.difficulty, error);
    } else if (penalties[PENALTY_RATING]) {
        error_set(error, ERROR_UNMET, (Location){0}, "the nearest found is rated %d",
                  outcome->best.rating);
        snprintf(value, sizeof value, "%d", recipe->rating);
        blame(recipe, "rating", value, error);
    } else if (penalties[PENALTY_UNIQUENESS]) {
        blame_search(recipe, outcome, "unique", "", error);
    } else if (penalties[PENALTY_TRAP] || (recipe->trap && !ranged)) {
        blame_search(recipe, outcome, "trap", recipe->trap->name, error);
    } else if (ranged) {
        range_format(recipe->difficulty, value);
        blame_search(recipe, outcome, recipe->game->costs[0].name, value, error);
    } else if (recipe->impossible) {
        blame_search(recipe, outcome, "impossible", "", error);
    } else {
        snprintf(value, sizeof value, "%dx%d", recipe->size.rows, recipe->size.cols);
        blame_search(recipe, outcome, "size", value, error);
    }
}
