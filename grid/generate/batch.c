#include "grid/generate/batch.h"

#include <assert.h>
#include <stdio.h>

#include "grid/generate/difficulty_range.h"
#include "grid/generate/id.h"
#include "grid/generate/recipe.h"

static Recipe recipe_of(const Order *order, const Kind *kind)
{
    Recipe recipe = order->recipe;
    recipe.trap = kind->trap;
    return recipe;
}

static void add_kind(Order *order, const Mistake *trap)
{
    assert(order->kind_count < ORDER_MAX_KINDS);
    order->kinds[order->kind_count++] = (Kind){trap, order->recipe.difficulty};
}

bool order_open(Order *order, const Recipe *recipe, bool all_traps, Error *error)
{
    const Game *game = recipe->game;
    *order = (Order){.recipe = *recipe};
    if (!all_traps)
        add_kind(order, recipe->trap);
    for (size_t i = 0; all_traps && i < game->generator->first_mistakes; i++) {
        const Mistake *mistake = &game->mistakes->items[i];
        if (mistake->has_trap && mistake_applies(mistake, recipe->rules))
            add_kind(order, mistake);
    }
    for (size_t i = 0; i < order->kind_count; i++) {
        const Recipe one = recipe_of(order, &order->kinds[i]);
        if (!recipe_check(&one, error))
            return false;
    }
    return order->kind_count || FAIL(error, ERROR_USAGE, "no trap applies under these rules");
}

static bool is_spread(Range range)
{
    return range.low < range.high && range.high != RANGE_OPEN;
}

bool order_survey(Order *order, Arena *arena, Error *error)
{
    for (size_t i = 0; i < order->kind_count && is_spread(order->recipe.difficulty); i++) {
        const Recipe one = recipe_of(order, &order->kinds[i]);
        if (!reach_find(&one, arena, &order->kinds[i].reach, error))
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
        if (recipe_make(recipe, arena, puzzle, error))
            return true;
        if (error->kind != ERROR_UNMET || value == middle)
            return false;
    }
}

bool order_make(const Order *order, uint64_t number, const char *name, Arena *arena, Puzzle *puzzle,
                Error *error)
{
    Recipe recipe = order->recipe;
    recipe.number = name ? 0 : number;
    if (name)
        snprintf(recipe.name, sizeof recipe.name, "%s", name);
    uint64_t turn = 0;
    if (!find_turn(&recipe, &turn))
        return FAIL_MEMORY(error);
    const size_t index = (size_t)(turn % order->kind_count);
    const Kind *kind = &order->kinds[index];
    recipe.trap = kind->trap;
    if (!is_spread(recipe.difficulty))
        return recipe_make(&recipe, arena, puzzle, error);

    const uint64_t value = spread(kind->reach, recipe.seed, turn / order->kind_count + index);
    if (make_within(&recipe, kind->reach, value, arena, puzzle, error))
        return true;
    recipe.difficulty = order->recipe.difficulty;
    return error->kind == ERROR_UNMET && recipe_make(&recipe, arena, puzzle, error);
}
