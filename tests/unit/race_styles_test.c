/* What each style of track promises, measured on its squares alone. */
#include <stdlib.h>
#include <string.h>

#include "grid/games/race/path_text.h"
#include "grid/games/race/rules.h"
#include "grid/games/race/styles/fixed_point.h"
#include "tests/unit/support/recipes.h"
#include "tests/unit/support/test.h"

enum { MAX_SQUARES = 20 * 30, FAR = 9999 };

static const char *const both_rules[] = {"", ".rules-car"};

/* Of a walker who may step to any of eight neighbours: from the start, and to the finish. */
typedef struct {
    int to[MAX_SQUARES];
    int finish;
} Distances;

static Distances walk(const Grid *grid)
{
    Distances distances = {.finish = FAR};
    size_t queue[MAX_SQUARES], count = 0;
    for (size_t i = 0; i < grid_area(grid); i++) {
        distances.to[i] = grid->squares[i] == RACE_START ? 0 : FAR;
        if (!distances.to[i])
            queue[count++] = i;
    }
    for (size_t next = 0; next < count; next++)
        for (int i = 0; i < 9; i++) {
            const Square at =
                race_moved(grid_square(grid, queue[next]), (Velocity){i / 3 - 1, i % 3 - 1});
            if (race_symbol(grid, at) == RACE_OFF_ROAD || distances.to[grid_index(grid, at)] < FAR)
                continue;
            const int distance = distances.to[queue[next]] + 1;
            distances.to[queue[count++] = grid_index(grid, at)] = distance;
            if (grid_at(grid, at) == RACE_FINISH)
                distances.finish = MIN(distances.finish, distance);
        }
    return distances;
}

static void is_all_one_piece(const Puzzle *track, const Distances *distances)
{
    for (size_t i = 0; i < grid_area(&track->grid); i++)
        made_expect(track, track->grid.squares[i] == RACE_OFF_ROAD || distances->to[i] < FAR,
                    "one piece");
}

static void cannot_be_hopped(const Recipe *recipe, const Puzzle *track, const Solution *plain)
{
    (void)recipe;
    made_expect(track, plain->answer.solvable, "a solution");
    const Distances distances = walk(&track->grid);
    is_all_one_piece(track, &distances);
    char squares[MAX_SQUARES];
    Puzzle ends = *track;
    ends.grid.squares = memcpy(squares, track->grid.squares, grid_area(&track->grid));
    for (size_t i = 0; i < grid_area(&track->grid); i++)
        if (squares[i] == RACE_ROAD && 4 * distances.to[i] > distances.finish &&
            4 * distances.to[i] < 3 * distances.finish)
            squares[i] = RACE_OFF_ROAD;
    made_expect(track, !plain_answer(&ends).solvable, "no way without the middle half");
}

static void is_a_road(const Recipe *recipe, const Puzzle *track, const Solution *plain)
{
    cannot_be_hopped(recipe, track, plain);
    made_expect(track, grid_count(&track->grid, RACE_START) >= 2, "a start line");
    made_expect(track, grid_count(&track->grid, RACE_FINISH) >= 2, "a finish line");
}

TEST(a_road_is_one_piece_and_has_to_be_followed)
{
    recipe_for_each(recipe_from("race.road.20x30"), 300, is_a_road);
    recipe_for_each(recipe_from("race.road.20x30.rules-car"), 50, is_a_road);
    recipe_for_each(recipe_from("race.road.20x30.steps-14.unique"), 10, is_a_road);
    recipe_for_each(recipe_from("race.road.20x30.steps-9"), 50, is_a_road);
}

static int gap_between_lines(const Grid *grid)
{
    int gap = FAR;
    for (size_t i = 0; i < grid_area(grid); i++)
        for (size_t k = 0; grid->squares[i] == RACE_START && k < grid_area(grid); k++) {
            const Velocity way = race_velocity(grid_square(grid, i), grid_square(grid, k));
            if (grid->squares[k] == RACE_FINISH)
                gap = MIN(gap, MAX(abs(way.row), abs(way.col)) - 1);
        }
    return gap;
}

static void is_a_lap(const Recipe *recipe, const Puzzle *track, const Solution *plain)
{
    is_a_road(recipe, track, plain);
    const int gap = gap_between_lines(&track->grid);
    made_expect(track, gap <= (race_is_car(track->rules) ? 2 : 6), "the finish behind the start");
    made_expect(track, walk(&track->grid).finish >= 5 * gap, "a long way round");
}

TEST(a_circuit_cannot_be_won_by_turning_round)
{
    for (size_t i = 0; i < LENGTH(both_rules); i++)
        recipe_for_each(recipe_from("race.circuit.20x30%s", both_rules[i]), 60, is_a_lap);
    recipe_for_each(recipe_from("race.circuit.20x30.max-speed-2"), 10, is_a_lap);
}

static void obstacles_matter(const Recipe *recipe, const Puzzle *track, const Solution *plain)
{
    (void)recipe;
    char squares[MAX_SQUARES];
    Puzzle bare = *track;
    bare.grid.squares = memcpy(squares, track->grid.squares, grid_area(&track->grid));
    for (size_t i = 0; i < grid_area(&track->grid); i++)
        if (squares[i] == RACE_OFF_ROAD)
            squares[i] = RACE_ROAD;
    made_expect(track, answer_compare(plain_answer(&bare), plain->answer) < 0, "to be held up");
}

static void is_a_maze(const Recipe *recipe, const Puzzle *track, const Solution *plain)
{
    const Distances distances = walk(&track->grid);
    is_all_one_piece(track, &distances);
    obstacles_matter(recipe, track, plain);
}

static void is_a_field(const Recipe *recipe, const Puzzle *track, const Solution *plain)
{
    const size_t area = grid_area(&track->grid), blocked = grid_count(&track->grid, RACE_OFF_ROAD);
    made_expect(track, 100 * blocked >= 10 * area && 100 * blocked < 46 * area,
                "open ground with obstacles");
    obstacles_matter(recipe, track, plain);
}

TEST(the_obstacles_of_mazes_and_fields_are_in_the_way)
{
    for (size_t i = 0; i < LENGTH(both_rules); i++) {
        recipe_for_each(recipe_from("race.maze.20x30%s", both_rules[i]), 15, is_a_maze);
        recipe_for_each(recipe_from("race.field.20x30%s", both_rules[i]), 15, is_a_field);
    }
}

static void needs_a_jump(const Recipe *recipe, const Puzzle *track, const Solution *plain)
{
    (void)recipe;
    Puzzle by_car = *track;
    by_car.rules.values[RACE_RULES] = RACE_CAR;
    made_expect(track, plain->answer.solvable && !plain_answer(&by_car).solvable, "a jump");
}

TEST(islands_cannot_be_finished_without_jumping)
{
    static const char *const ids[] = {
        "20x30", "6x6", "8x40", "20x30.steps-4", "20x30.max-speed-2", "6x105.max-speed-2"};
    for (size_t i = 0; i < LENGTH(ids); i++)
        recipe_for_each(recipe_from("race.islands.%s", ids[i]), 60, needs_a_jump);
}

static void is_only_cracked(const Recipe *recipe, const Puzzle *track, const Solution *plain)
{
    (void)recipe;
    made_expect(track, !plain->answer.solvable, "no solution");
    made_expect(track, walk(&track->grid).finish < FAR, "its parts to touch at a corner");
}

TEST(an_impossible_track_for_a_car_still_looks_joined)
{
    static const char *const styles[] = {"road", "circuit", "maze", "field"};
    for (size_t i = 0; i < LENGTH(styles); i++)
        recipe_for_each(recipe_from("race.%s.20x30.rules-car.impossible", styles[i]), 10,
                        is_only_cracked);
}

static void has_a_solution(const Recipe *recipe, const Puzzle *track, const Solution *plain)
{
    (void)recipe;
    made_expect(track, plain->answer.solvable, "a solution");
}

static void check_size(const Style *style, GridSize size)
{
    Recipe recipe = recipe_from("race.%s.%dx%d", style->name, size.rows, size.cols);
    for (int variant = 0; variant < 4; variant++) {
        recipe.rules = (Rules){{variant % 2, variant / 2 * 2}};
        Error error;
        if (recipe_check(&recipe, &error))
            recipe_for_each(recipe, 1, has_a_solution);
        else
            assert_true(strcmp(style->name, "islands") == 0 && race_is_car(recipe.rules));
    }
}

TEST(every_style_fits_every_shape_of_grid)
{
    for (size_t i = 0; i < race_generator.style_count; i++) {
        const Style *style = race_generator.styles[i];
        for (int side = style->min_side; side <= 16; side++) {
            check_size(style, (GridSize){side, side});
            check_size(style, (GridSize){side * 2, side});
        }
        check_size(style, (GridSize){style->min_side, 120});
        check_size(style, (GridSize){50, 52});
        check_size(style, (GridSize){60, 70});
    }
}

TEST(roots_are_exact)
{
    Random random = random_seeded(3, 3);
    for (int i = 0; i < 20000; i++) {
        const int64_t whole = (random_next(&random) >> (1 + i % 31)) | 1;
        assert_int_equal(race_isqrt(whole * whole), whole);
        assert_int_equal(race_isqrt(whole * whole - 1), whole - 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_road_is_one_piece_and_has_to_be_followed),
        cmocka_unit_test(a_circuit_cannot_be_won_by_turning_round),
        cmocka_unit_test(the_obstacles_of_mazes_and_fields_are_in_the_way),
        cmocka_unit_test(islands_cannot_be_finished_without_jumping),
        cmocka_unit_test(an_impossible_track_for_a_car_still_looks_joined),
        cmocka_unit_test(every_style_fits_every_shape_of_grid),
        cmocka_unit_test(roots_are_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
