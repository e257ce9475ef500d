/* The game-independent side of generation, on toy styles whose luck and reach are known. */
#include "grid/generate/batch.h"

#include <string.h>

#include "grid/games/race/race.h"
#include "tests/unit/support/recipes.h"
#include "tests/unit/support/test.h"

enum { EFFORT = 64, MAX_STEPS = 12, GAP_STEPS = 10 };

/* A straight lane at speed 1, so a plan is its own answer. It makes any from 2 to MAX_STEPS. */
static StyleLimits lane_limits(const Recipe *recipe)
{
    (void)recipe;
    return (StyleLimits){.plan_size = sizeof(int), .difficulty = {2, 1000}, .effort = EFFORT};
}

static void sketch_as_asked(GenContext *context)
{
    *(int *)context->plan = (int)MIN(MAX(context->recipe->difficulty.low, 2), MAX_STEPS);
}

/* The first puzzle comes at once; the others take about ten times the usual effort. */
static void sketch_with_bad_luck(GenContext *context)
{
    const bool lucky =
        context->recipe->number == 1 || random_below(&context->random, 10 * EFFORT) == 0;
    *(int *)context->plan = (int)context->recipe->difficulty.low + !lucky;
}

static void sketch_with_a_gap(GenContext *context)
{
    sketch_as_asked(context);
    *(int *)context->plan -= *(int *)context->plan == GAP_STEPS;
}

static bool paint_lane(GenContext *context)
{
    memset(context->grid.squares, RACE_ROAD, grid_area(&context->grid));
    context->grid.squares[0] = RACE_START;
    context->grid.squares[*(int *)context->plan - 1] = RACE_FINISH;
    return true;
}

static unsigned no_flaws(GenContext *context, const Solution *solution)
{
    (void)context, (void)solution;
    return 0;
}

static Style lane_style(void (*sketch)(GenContext *))
{
    return (Style){"lane", .limits = lane_limits, .sketch = sketch, .paint = paint_lane,
                   .flaws = no_flaws};
}

static bool open_lanes(Batch *batch, const Style *style, Range steps, Error *error)
{
    Recipe recipe = {&race_game, style, {1, 20}, .difficulty = steps, .seed = 5};
    recipe.rules.values[RACE_MAX_SPEED] = 1;
    Arena arena = {0};
    const bool open = batch_open(batch, &(Order){.recipe = recipe}, error) &&
                      batch_find_ranges(batch, &arena, error);
    arena_free(&arena);
    return open;
}

/* 0 if the puzzle cannot be made. */
static uint64_t steps_of(Batch *batch, uint64_t number, Budget *budget, Error *error)
{
    Arena arena = {.budget = budget};
    Puzzle puzzle;
    const bool made =
        batch_make(batch, (Slot){number, NULL}, &arena, &puzzle, &(Substitution){0}, error);
    const uint64_t steps = made ? plain_answer(&puzzle).costs[0] : 0;
    if (made)
        puzzle_free(&puzzle);
    arena_free(&arena);
    return steps;
}

TEST(every_round_meets_each_value_in_reach_once)
{
    const Style style = lane_style(sketch_as_asked);
    for (uint64_t low = 2; low < MAX_STEPS; low++) {
        Batch batch;
        Error error;
        assert_true(open_lanes(&batch, &style, (Range){low, 500}, &error));
        const uint64_t width = MAX_STEPS - low + 1;
        int seen[MAX_STEPS + 1] = {0};
        for (uint64_t number = 1; number <= 3 * width; number++)
            seen[steps_of(&batch, number, NULL, &error)]++;
        for (uint64_t steps = 0; steps <= MAX_STEPS; steps++)
            assert_int_equal(seen[steps], steps >= low ? 3 : 0);
    }
}

TEST(a_value_that_fails_hands_its_turn_to_another_in_the_range)
{
    const Style style = lane_style(sketch_with_a_gap);
    Batch batch;
    Error error;
    const Range range = {GAP_STEPS - 1, GAP_STEPS + 2};
    assert_true(open_lanes(&batch, &style, range, &error));
    for (uint64_t number = 1; number <= 8; number++)
        assert_true(range_contains(range, steps_of(&batch, number, NULL, &error)));
}

TEST(a_request_in_reach_outlasts_bad_luck)
{
    const Style style = lane_style(sketch_with_bad_luck);
    Batch batch;
    Error error;
    assert_true(open_lanes(&batch, &style, (Range){7, 7}, &error));
    for (uint64_t number = 1; number <= 20; number++)
        assert_int_equal(steps_of(&batch, number, NULL, &error), 7);
}

TEST(a_request_out_of_reach_names_the_nearest_answer)
{
    const Style style = lane_style(sketch_as_asked);
    Batch batch;
    Error error;
    assert_true(open_lanes(&batch, &style, (Range){13, 13}, &error));
    assert_int_equal(steps_of(&batch, 700, NULL, &error), 0);
    assert_int_equal(error.kind, ERROR_UNMET);
    assert_non_null(strstr(error.message, "--steps 13 is out of reach"));
    assert_non_null(strstr(error.message, "takes 12"));
    assert_false(open_lanes(&batch, &style, (Range){13, 20}, &error));
    assert_non_null(strstr(error.message, "--steps 13:20 is out of reach"));
}

/* Whatever the limit, the puzzle is the usual one or there is none. */
TEST(running_out_of_memory_is_never_a_reason_to_draw_again)
{
    const Recipe recipe = recipe_from("race.circuit.20x30.steps-20.trap-one-axis");
    Puzzle usual;
    Error error;
    Arena unlimited = {0};
    assert_true(make_puzzle(&recipe, &unlimited, &usual, &error));
    arena_free(&unlimited);
    bool made = false;
    size_t failures = 0;
    for (size_t limit = 1; !made; limit *= 2) {
        Budget budget = {.limit = limit};
        Arena arena = {.budget = &budget};
        Puzzle puzzle;
        made = make_puzzle(&recipe, &arena, &puzzle, &error);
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
