#include "grid/generate/recipe.h"

#include <string.h>

#include "grid/generate/id.h"
#include "grid/generate/unmet_message.h"

/* How many times the usual effort an unlucky puzzle gets, once its request is known to be fair. */
enum { PERSISTENCE = 100 };

const Style *style_named(const Game *game, const char *name)
{
    for (size_t i = 0; i < game->generator->style_count; i++)
        if (strcmp(game->generator->styles[i]->name, name) == 0)
            return game->generator->styles[i];
    return NULL;
}

bool recipe_has_difficulty(const Recipe *recipe)
{
    return recipe->difficulty.low > 0 || recipe->difficulty.high != RANGE_OPEN;
}

static bool check_impossible(const Recipe *recipe, Error *error)
{
    const char *flag = recipe_has_difficulty(recipe) ? recipe->game->costs[0].name
                       : recipe->unique              ? "unique"
                       : recipe->trap                ? "trap"
                                                     : NULL;
    return !flag || FAIL(error, ERROR_USAGE,
                         "--%s is about a %s's solution, so it cannot go with --impossible", flag,
                         recipe->game->noun);
}

static bool check_trap(const Mistake *trap, Rules rules, Error *error)
{
    if (!trap->has_trap)
        return FAIL(error, ERROR_USAGE, "%s needs no trap: every puzzle shows it", trap->name);
    if (!mistake_applies(trap, rules))
        return FAIL(error, ERROR_USAGE, "--trap %s does not apply under these rules: %s",
                    trap->name, trap->harmless(rules));
    return true;
}

static bool check_style(const Recipe *recipe, Error *error)
{
    const Style *style = recipe->style;
    if (MIN(recipe->size.rows, recipe->size.cols) < style->min_side)
        return FAIL(error, ERROR_UNMET,
                    "--style %s does not fit %dx%d: it needs --size %dx%d or more", style->name,
                    recipe->size.rows, recipe->size.cols, style->min_side, style->min_side);
    const char *objection = style->objection ? style->objection(recipe) : NULL;
    if (objection)
        return FAIL(error, ERROR_UNMET, "--style %s %s", style->name, objection);
    const Range bounds = style->limits(recipe).difficulty;
    if (recipe->difficulty.low > bounds.high || recipe->difficulty.high < bounds.low) {
        refuse_difficulty(recipe, bounds, error);
        return false;
    }
    return true;
}

bool recipe_check(const Recipe *recipe, Error *error)
{
    return (!recipe->impossible || check_impossible(recipe, error)) &&
           (!recipe->trap || check_trap(recipe->trap, recipe->rules, error)) &&
           check_style(recipe, error);
}

bool recipe_try(const Recipe *recipe, uint64_t effort, Arena *arena, Outcome *outcome)
{
    const ArenaMark mark = arena_mark(arena);
    Grid grid = {recipe->size.rows, recipe->size.cols, NULL};
    grid.squares = arena_alloc(arena, grid_area(&grid), 1);
    const bool fits = grid.squares && hill_climb(recipe, effort, arena, &grid, outcome);
    arena_release(arena, mark);
    return fits;
}

/* A request is in reach if its first puzzle can be made with the usual effort. Any other puzzle
 * then gets far more, so that a long run which has begun does not die of bad luck. */
static bool persevere(const Recipe *recipe, Arena *arena, Grid *grid, Outcome *outcome)
{
    const uint64_t effort = recipe->style->limits(recipe).effort;
    if (!hill_climb(recipe, effort, arena, grid, outcome))
        return false;
    if (outcome->made || recipe->number == 1)
        return true;
    Recipe first = *recipe;
    first.number = 1;
    first.name[0] = '\0';
    Outcome proof;
    return recipe_try(&first, effort, arena, &proof) &&
           (!proof.made || hill_climb(recipe, effort * PERSISTENCE, arena, grid, outcome));
}

static bool add_notes(const Recipe *recipe, Puzzle *puzzle, Error *error)
{
    if (!puzzle_set_rules(puzzle, recipe->rules, error))
        return false;
    Buffer id = {0};
    id_format(recipe, &id);
    const bool added = !id.failed && notes_set(&puzzle->notes, "id", buffer_text(&id)) &&
                       (!recipe->name[0] || notes_set(&puzzle->notes, "name", recipe->name)) &&
                       (!recipe->trap || notes_set(&puzzle->notes, "trap", recipe->trap->name));
    buffer_free(&id);
    return added || FAIL_MEMORY(error);
}

static bool fill(const Recipe *recipe, Arena *arena, Puzzle *puzzle, Error *error)
{
    Outcome outcome;
    if (!grid_create(&puzzle->grid, recipe->size, 0) ||
        !persevere(recipe, arena, &puzzle->grid, &outcome))
        return FAIL_MEMORY(error);
    if (outcome.made)
        return add_notes(recipe, puzzle, error);
    refuse_outcome(recipe, &outcome, error);
    return false;
}

bool recipe_make(const Recipe *recipe, Arena *arena, Puzzle *puzzle, Error *error)
{
    *puzzle = (Puzzle){.game = recipe->game};
    if (fill(recipe, arena, puzzle, error))
        return true;
    puzzle_free(puzzle);
    return false;
}
