/* Ids, and the names in them. */
#include "grid/generate/id.h"

#include <string.h>

#include "grid/base/text.h"
#include "grid/games/list.h"
#include "grid/generate/id_name.h"
#include "tests/unit/support/recipes.h"
#include "tests/unit/support/test.h"

static const char shell_safe[] =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789.+_-";

static void assert_spelling(const char *name, const char *spelling)
{
    Buffer out = {0};
    name_spell(name, &out);
    assert_string_equal(buffer_text(&out), spelling);
    buffer_free(&out);
    char back[NAME_MAX_BYTES + 1];
    assert_true(name_read(spelling, back));
    assert_string_equal(back, name);
}

TEST(an_id_holds_every_field)
{
    Recipe recipe;
    Error error;
    assert_true(id_parse(all_games,
                         "race.maze.9x11.rules-car.max-speed-3.steps-12-16.unique.trap-one-axis."
                         "seed-18446744073709551615.n-42",
                         &recipe, &error));
    assert_string_equal(recipe.game->name, "race");
    assert_string_equal(recipe.style->name, "maze");
    assert_true(recipe.size.rows == 9 && recipe.size.cols == 11);
    assert_true(recipe.rules.values[0] == 1 && recipe.rules.values[1] == 3);
    assert_true(recipe.difficulty.low == 12 && recipe.difficulty.high == 16);
    assert_true(recipe.unique && !recipe.impossible);
    assert_string_equal(recipe.trap->name, "one-axis");
    assert_true(recipe.seed == UINT64_MAX && recipe.number == 42);

    assert_true(
        id_parse(all_games, "race.road.20x30.steps-9-up.seed-0.for-Ada_L", &recipe, &error));
    assert_true(recipe.difficulty.low == 9 && recipe.difficulty.high == RANGE_OPEN);
    assert_string_equal(recipe.name, "Ada L");
}

TEST(a_mistyped_id_is_refused)
{
    static const char *const ids[] = {
        "",
        "race",
        "race.road.20x30",
        "race.road.20x30.seed-1",
        "race.road.20x30.n-1",
        "race.road.20x30.seed-1.n-0",
        "race.road.20x30.seed-01.n-1",
        "race.road.20x30.seed-1.n-1.",
        "race.road.20x30.seed-1.n-1.for-Ada",
        "race.road.20x30.seed-1.for-",
        "race.road.20x30.seed-1.for-_Ada",
        "race.road.20x30.seed-1.for-Ada+",
        "race.road.20x30.seed-1.for-A$da",
        "race.road.20x30.seed-1.for-+17d",                   /* a line feed */
        "race.road.20x30.seed-1.for-+99999999999999999999a", /* no character */
        "race.road.20x30.seed-1.unique.n-1",
        "race.road.20x30.rules-jump.seed-1.n-1",
        "race.road.20x30.steps-9-3.seed-1.n-1",
        "race.road.20x30.pushes-9.seed-1.n-1",
        "race.road.20x30.unique.impossible.seed-1.n-1",
        "race.road.20x30.rules-car.trap-no-jump.seed-1.n-1",
        "race.road.20x30.trap-no-first-step.seed-1.n-1",
        "race.road.2x2.seed-1.n-1",
        "race.road.5000x30.seed-1.n-1",
        "race.rooms.20x30.seed-1.n-1",
    };
    for (size_t i = 0; i < LENGTH(ids); i++) {
        Recipe recipe;
        Error error;
        if (id_parse(all_games, ids[i], &recipe, &error))
            fail_msg("'%s' was taken for an id", ids[i]);
    }
}

TEST(names_keep_their_spelling)
{
    assert_spelling("Ada Lovelace-King 2", "Ada_Lovelace-King_2");
    assert_spelling("Zoë", "Zo+e");
    assert_spelling("O'Neil", "O+14x+Neil");
    assert_spelling("Иван Ли", "+62s2ad1a_2p2g");
}

static uint32_t random_character(Random *random)
{
    static const uint32_t scripts[] = {0x20, 0x20, 0x40, 0xc0, 0x400, 0x600, 0x4e00, 0x10ffa0};
    const uint32_t first = scripts[random_below(random, LENGTH(scripts))];
    const uint32_t code = first + random_below(random, 0x5f);
    return text_is_control(code) ? 'x' : code;
}

TEST(any_name_comes_back_from_a_shell_safe_id)
{
    Random random = random_seeded(1, 1);
    Buffer text = {0}, id = {0};
    for (int round = 0; round < 3000; round++) {
        buffer_clear(&text);
        for (int i = random_between(&random, 1, NAME_MAX_BYTES / 4); i > 0; i--)
            utf8_append(&text, random_character(&random));
        Recipe recipe = recipe_from("race.road.20x30"), back;
        Error error;
        assert_true(name_tidy(buffer_text(&text), recipe.name, &error));
        buffer_clear(&id);
        id_format(&recipe, &id);
        assert_int_equal(strspn(id.bytes, shell_safe), id.size);
        assert_true(id_parse(all_games, id.bytes, &back, &error));
        assert_string_equal(back.name, recipe.name);
    }
    buffer_free(&text);
    buffer_free(&id);
}

TEST(a_name_is_tidied_or_refused)
{
    char name[NAME_MAX_BYTES + 1], longest[NAME_MAX_BYTES + 2] = {0};
    Error error;
    assert_true(name_tidy("\xef\xbb\xbf \tAda\xc2\xa0 Lovelace\xe2\x80\x8b ", name, &error));
    assert_string_equal(name, "Ada Lovelace");
    assert_false(name_tidy("Zo\xeb", name, &error));
    assert_int_equal(error.location.column, 3);
    assert_false(name_tidy("\x1b[2J", name, &error));
    assert_true(name_tidy(memset(longest, 'a', NAME_MAX_BYTES), name, &error));
    assert_false(name_tidy(memset(longest, 'a', NAME_MAX_BYTES + 1), name, &error));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_id_holds_every_field),
        cmocka_unit_test(a_mistyped_id_is_refused),
        cmocka_unit_test(names_keep_their_spelling),
        cmocka_unit_test(any_name_comes_back_from_a_shell_safe_id),
        cmocka_unit_test(a_name_is_tidied_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
