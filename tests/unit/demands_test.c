/* Every demand, in every style of every game, as the plain searches see it. */
#include "grid/games/list.h"
#include "tests/unit/support/recipes.h"
#include "tests/unit/support/test.h"

/* Each style under each of its rules, with a difficulty that it can reach. */
static const struct {
    const char *id, *difficulty;
} kinds[] = {
    {"race.road.20x30", "steps-14"},    {"race.road.20x30.rules-car", "steps-14"},
    {"race.circuit.20x30", "steps-18"}, {"race.circuit.20x30.rules-car", "steps-18"},
    {"race.maze.20x30", "steps-10"},    {"race.maze.20x30.rules-car", "steps-16"},
    {"race.field.20x30", "steps-8"},    {"race.field.20x30.rules-car", "steps-9"},
    {"race.islands.20x30", "steps-11"}, {"race.road.9x12.max-speed-2", "steps-11"},
    {"boxes.rooms.12x16", "pushes-15"}, {"boxes.rubble.12x16", "pushes-15"},
};

TEST(every_style_of_every_game_is_tested_here)
{
    for (size_t i = 0; all_games[i]; i++)
        for (size_t k = 0; k < all_games[i]->generator->style_count; k++) {
            bool found = false;
            for (size_t kind = 0; kind < LENGTH(kinds); kind++)
                found |=
                    recipe_from("%s", kinds[kind].id).style == all_games[i]->generator->styles[k];
            assert_true(found);
        }
}

TEST(a_road_takes_any_number_of_steps_from_6_to_20)
{
    for (int steps = 6; steps <= 20; steps++) {
        recipe_for_each(recipe_from("race.road.20x30.steps-%d", steps), 12, meets_demands);
        recipe_for_each(recipe_from("race.road.20x30.rules-car.steps-%d", steps), 12,
                        meets_demands);
    }
}

TEST(a_maze_takes_any_number_of_pushes_from_3_to_40)
{
    for (int pushes = 3; pushes <= 40; pushes++) {
        recipe_for_each(recipe_from("boxes.rooms.12x16.pushes-%d", pushes), 2, meets_demands);
        recipe_for_each(recipe_from("boxes.rubble.12x16.pushes-%d", pushes), 1, meets_demands);
    }
}

/* The table in docs/gen.md. */
TEST(the_ends_of_each_documented_range_are_in_reach)
{
    static const struct {
        const char *id;
        int low, high;
    } ranges[] = {
        {"race.road.20x30.steps", 3, 28},     {"race.road.20x30.rules-car.steps", 3, 32},
        {"race.circuit.20x30.steps", 10, 26}, {"race.circuit.20x30.rules-car.steps", 10, 36},
        {"race.maze.20x30.steps", 3, 18},     {"race.maze.20x30.rules-car.steps", 3, 50},
        {"race.field.20x30.steps", 3, 13},    {"race.field.20x30.rules-car.steps", 3, 20},
        {"race.islands.20x30.steps", 4, 36},  {"boxes.rooms.12x16.pushes", 1, 60},
        {"boxes.rubble.12x16.pushes", 1, 60},
    };
    for (size_t i = 0; i < LENGTH(ranges); i++) {
        recipe_for_each(recipe_from("%s-%d", ranges[i].id, ranges[i].low), 2, meets_demands);
        recipe_for_each(recipe_from("%s-%d", ranges[i].id, ranges[i].high), 1, meets_demands);
    }
}

TEST(every_style_meets_a_difficulty_and_has_one_best_path)
{
    for (size_t i = 0; i < LENGTH(kinds); i++) {
        const char *id = kinds[i].id, *difficulty = kinds[i].difficulty;
        recipe_for_each(recipe_from("%s.%s", id, difficulty), 10, meets_demands);
        recipe_for_each(recipe_from("%s.%s-up", id, difficulty), 4, meets_demands);
        recipe_for_each(recipe_from("%s.unique", id), 2, meets_demands);
        recipe_for_each(recipe_from("%s.%s.unique", id, difficulty), 4, meets_demands);
    }
}

TEST(every_style_can_be_impossible)
{
    for (size_t i = 0; i < LENGTH(kinds); i++)
        recipe_for_each(recipe_from("%s.impossible", kinds[i].id), 10, meets_demands);
}

static void check_traps(Recipe recipe, int count)
{
    const Mistakes *mistakes = recipe.game->mistakes;
    for (size_t i = 0; i < mistakes->count; i++) {
        recipe.trap = &mistakes->items[i];
        if (recipe.trap->has_trap && mistake_applies(recipe.trap, recipe.rules))
            recipe_for_each(recipe, count, meets_demands);
    }
}

TEST(every_style_sets_every_trap)
{
    for (size_t i = 0; i < LENGTH(kinds); i++)
        check_traps(recipe_from("%s", kinds[i].id), 2);
}

TEST(a_trap_combines_with_the_other_demands)
{
    check_traps(recipe_from("race.road.20x30.steps-14.unique"), 2);
    check_traps(recipe_from("race.road.20x30.rules-car.steps-12.unique"), 1);
    check_traps(recipe_from("boxes.rooms.12x16.pushes-12.unique"), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_style_of_every_game_is_tested_here),
        cmocka_unit_test(a_road_takes_any_number_of_steps_from_6_to_20),
        cmocka_unit_test(a_maze_takes_any_number_of_pushes_from_3_to_40),
        cmocka_unit_test(the_ends_of_each_documented_range_are_in_reach),
        cmocka_unit_test(every_style_meets_a_difficulty_and_has_one_best_path),
        cmocka_unit_test(every_style_can_be_impossible),
        cmocka_unit_test(every_style_sets_every_trap),
        cmocka_unit_test(a_trap_combines_with_the_other_demands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
