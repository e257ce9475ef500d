#include "grid/generate/batch.h"

#include <assert.h>
#include <stdio.h>

#include "grid/generate/difficulty_range.h"
#include "grid/generate/id.h"
#include "grid/generate/make_puzzle.h"
#include "grid/generate/recipe.h"

static Recipe recipe_of(const Batch *batch, const Kind *kind)
{
    Recipe recipe = batch->recipe;
    recipe.trap = kind->trap;
    return recipe;
}

static void add_kind(Batch *batch, const Mistake *trap)
{
    assert(batch->kind_count < BATCH_MAX_KINDS);
    batch->kinds[batch->kind_count++] = (Kind){trap, batch->recipe.difficulty};
}

bool batch_open(Batch *batch, const Recipe *recipe, bool all_traps, Error *error)
{
    const Game *game = recipe->game;
    *batch = (Batch){.recipe = *recipe};
    if (!all_traps)
        add_kind(batch, recipe->trap);
    for (size_t i = 0; all_traps && i < game->generator->first_mistakes; i++) {
        const Mistake *mistake = &game->mistakes->items[i];
        if (mistake->has_trap && mistake_applies(mistake, recipe->rules))
            add_kind(batch, mistake);
    }
    for (size_t i = 0; i < batch->kind_count; i++) {
        const Recipe one = recipe_of(batch, &batch->kinds[i]);
        if (!recipe_check(&one, error))
            return false;
    }
    return batch->kind_count || FAIL(error, ERROR_USAGE, "no trap applies under these rules");
}

static bool is_spread(Range range)
{
    return range.low < range.high && range.high != RANGE_OPEN;
}

bool batch_find_ranges(Batch *batch, Arena *arena, Error *error)
{
    for (size_t i = 0; i < batch->kind_count && is_spread(batch->recipe.difficulty); i++) {
        const Recipe one = recipe_of(batch, &batch->kinds[i]);
        if (!difficulty_range_find(&one, arena, &batch->kinds[i].reach, error))
            return false;
    }
    return true;
}

static uint64_t common_divisor(uint64_t a, uint64_t b)
{
    while (b) {
        const uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* Strides of about the golden section meet every value once in a round, and scatter even the first
 * few over the whole range. The seed picks where they begin. */
static uint64_t spread(Range range, uint64_t seed, uint64_t turn)
{
    const uint64_t width = range.high - range.low + 1;
    assert(width > 0);
    uint64_t stride = (width * 618 + 500) / 1000;
    while (common_divisor(stride, width) > 1)
        stride++;
    Random random = random_seeded(seed, 0);
    const uint64_t first = random_next(&random);
    return range.low + (first + turn % width * stride) % width;
}

/* A puzzle's place in the rounds of traps and difficulties. A name has to draw for one. */
static bool find_turn(const Recipe *recipe, uint64_t *turn)
{
    Random random;
    if (!recipe->name[0])
        *turn = recipe->number - 1;
    else if (id_random(recipe, &random))
        *turn = random_next(&random);
    else
        return false;
    return true;
}

/* The edge of reach is ragged. A value there that fails hands its turn to one further in. */
static bool make_within(Recipe *recipe, Range reach, uint64_t value, Arena *arena, Puzzle *puzzle,
                        Error *error)
{
    const uint64_t middle = reach.low + (reach.high - reach.low) / 2;
    for (;; value = value < middle ? (value + middle + 1) / 2 : (value + middle) / 2) {
        recipe->difficulty = (Range){value, value};
        if (make_puzzle(recipe, arena, puzzle, error))
            return true;
        if (error->kind != ERROR_UNMET || value == middle)
            return false;
    }
}

bool batch_make(const Batch *batch, uint64_t number, const char *name, Arena *arena, Puzzle *puzzle,
                Error *error)
{
    Recipe recipe = batch->recipe;
    recipe.number = name ? 0 : number;
    if (name)
        snprintf(recipe.name, sizeof recipe.name, "%s", name);
    uint64_t turn = 0;
    if (!find_turn(&recipe, &turn))
        return FAIL_MEMORY(error);
    const size_t index = (size_t)(turn % batch->kind_count);
    const Kind *kind = &batch->kinds[index];
    recipe.trap = kind->trap;
    if (!is_spread(recipe.difficulty))
        return make_puzzle(&recipe, arena, puzzle, error);

    const uint64_t value = spread(kind->reach, recipe.seed, turn / batch->kind_count + index);
    if (make_within(&recipe, kind->reach, value, arena, puzzle, error))
        return true;
    recipe.difficulty = batch->recipe.difficulty;
    return error->kind == ERROR_UNMET && make_puzzle(&recipe, arena, puzzle, error);
}
