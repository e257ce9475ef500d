/* The game-independent side of generation, on toy styles whose luck and reach are known. */
#include "grid/generate/batch.h"

#include <string.h>

#include "grid/games/race/race.h"
#include "tests/unit/support/recipes.h"
#include "tests/unit/support/test.h"

enum { EFFORT = 64, MOST_STEPS = 12, GAP_STEPS = 10 };

/* A straight lane at speed 1, so a plan is its own answer. It makes any from 2 to MOST_STEPS. */
static Scope lane_scope(const Recipe *recipe)
{
    (void)recipe;
    return (Scope){.plan_size = sizeof(int), .difficulty = {2, 1000}, .effort = EFFORT};
}

static void sketch_as_asked(Workshop *shop)
{
    *(int *)shop->plan = (int)MIN(MAX(shop->recipe->difficulty.low, 2), MOST_STEPS);
}

/* The first puzzle comes at once; the others take about ten times the usual effort. */
static void sketch_with_bad_luck(Workshop *shop)
{
    const bool lucky = shop->recipe->number == 1 || random_below(&shop->random, 10 * EFFORT) == 0;
    *(int *)shop->plan = (int)shop->recipe->difficulty.low + !lucky;
}

static void sketch_with_a_gap(Workshop *shop)
{
    sketch_as_asked(shop);
    *(int *)shop->plan -= *(int *)shop->plan == GAP_STEPS;
}

static bool paint_lane(Workshop *shop)
{
    memset(shop->grid.squares, RACE_ROAD, grid_area(&shop->grid));
    shop->grid.squares[0] = RACE_START;
    shop->grid.squares[*(int *)shop->plan - 1] = RACE_FINISH;
    return true;
}

static unsigned no_flaws(Workshop *shop, const Solution *solution)
{
    (void)shop, (void)solution;
    return 0;
}

static Style lane_style(void (*sketch)(Workshop *))
{
    return (Style){"lane", .scope = lane_scope, .sketch = sketch, .paint = paint_lane,
                   .flaws = no_flaws};
}

static bool open_lanes(Order *order, const Style *style, Range steps, Error *error)
{
    Recipe recipe = {&race_game, style, {1, 20}, .difficulty = steps, .seed = 5};
    recipe.rules.values[RACE_MAX_SPEED] = 1;
    Arena arena = {0};
    const bool open =
        order_open(order, &recipe, false, error) && order_survey(order, &arena, error);
    arena_free(&arena);
    return open;
}

/* 0 if the puzzle cannot be made. */
static uint64_t steps_of(const Order *order, uint64_t number, Budget *budget, Error *error)
{
    Arena arena = {.budget = budget};
    Puzzle puzzle;
    const bool made = order_make(order, number, NULL, &arena, &puzzle, error);
    const uint64_t steps = made ? plain_answer(&puzzle).costs[0] : 0;
    if (made)
        puzzle_free(&puzzle);
    arena_free(&arena);
    return steps;
}

TEST(every_round_meets_each_value_in_reach_once)
{
    const Style style = lane_style(sketch_as_asked);
    for (uint64_t low = 2; low < MOST_STEPS; low++) {
        Order order;
        Error error;
        assert_true(open_lanes(&order, &style, (Range){low, 500}, &error));
        const uint64_t width = MOST_STEPS - low + 1;
        int seen[MOST_STEPS + 1] = {0};
        for (uint64_t number = 1; number <= 3 * width; number++)
            seen[steps_of(&order, number, NULL, &error)]++;
        for (uint64_t steps = 0; steps <= MOST_STEPS; steps++)
            assert_int_equal(seen[steps], steps >= low ? 3 : 0);
    }
}

TEST(a_value_that_fails_hands_its_turn_to_another_in_the_range)
{
    const Style style = lane_style(sketch_with_a_gap);
    Order order;
    Error error;
    const Range range = {GAP_STEPS - 1, GAP_STEPS + 2};
    assert_true(open_lanes(&order, &style, range, &error));
    for (uint64_t number = 1; number <= 8; number++)
        assert_true(range_contains(range, steps_of(&order, number, NULL, &error)));
}

TEST(a_request_in_reach_outlasts_bad_luck)
{
    const Style style = lane_style(sketch_with_bad_luck);
    Order order;
    Error error;
    assert_true(open_lanes(&order, &style, (Range){7, 7}, &error));
    for (uint64_t number = 1; number <= 20; number++)
        assert_int_equal(steps_of(&order, number, NULL, &error), 7);
}

TEST(a_request_out_of_reach_names_the_nearest_answer)
{
    const Style style = lane_style(sketch_as_asked);
    Order order;
    Error error;
    assert_true(open_lanes(&order, &style, (Range){13, 13}, &error));
    assert_int_equal(steps_of(&order, 700, NULL, &error), 0);
    assert_int_equal(error.kind, ERROR_UNMET);
    assert_non_null(strstr(error.message, "--steps 13 is out of reach"));
    assert_non_null(strstr(error.message, "takes 12"));
    assert_false(open_lanes(&order, &style, (Range){13, 20}, &error));
    assert_non_null(strstr(error.message, "--steps 13:20 is out of reach"));
}

/* Whatever the limit, the puzzle is the usual one or there is none. */
TEST(running_out_of_memory_is_never_a_reason_to_draw_again)
{
    const Recipe recipe = recipe_from("race.circuit.20x30.steps-20.trap-one-axis");
    Puzzle usual;
    Error error;
    Arena roomy = {0};
    assert_true(recipe_make(&recipe, &roomy, &usual, &error));
    arena_free(&roomy);
    bool made = false;
    size_t failures = 0;
    for (size_t limit = 1; !made; limit *= 2) {
        Budget budget = {.limit = limit};
        Arena arena = {.budget = &budget};
        Puzzle puzzle;
        made = recipe_make(&recipe, &arena, &puzzle, &error);
        if (made)
            assert_memory_equal(puzzle.grid.squares, usual.grid.squares, grid_area(&usual.grid));
        else
            assert_int_equal(error.kind, ERROR_MEMORY);
        failures += !made;
        puzzle_free(&puzzle);
        arena_free(&arena);
    }
    assert_true(failures > 0);
    puzzle_free(&usual);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_round_meets_each_value_in_reach_once),
        cmocka_unit_test(a_value_that_fails_hands_its_turn_to_another_in_the_range),
        cmocka_unit_test(a_request_in_reach_outlasts_bad_luck),
        cmocka_unit_test(a_request_out_of_reach_names_the_nearest_answer),
        cmocka_unit_test(running_out_of_memory_is_never_a_reason_to_draw_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
