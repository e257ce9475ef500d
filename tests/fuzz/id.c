/* An accepted id is a safe file name, stays within the limits, and loses nothing of its recipe. */
#include "grid/generate/id.h"
#include "grid/games/list.h"
#include "grid/model/parameter.h"
#include "tests/fuzz/fuzz.h"

static void check_limits(const char *id, const Recipe *recipe)
{
    static const char safe[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789.-_+";
    assert(id[strspn(id, safe)] == '\0');
    assert(MIN(recipe->size.rows, recipe->size.cols) >= 1);
    assert(MAX(recipe->size.rows, recipe->size.cols) <= GRID_MAX_SIDE);
    assert(recipe->difficulty.low <= recipe->difficulty.high);
    assert(recipe->rating >= 0 && recipe->rating <= MAX_RATING);
    assert((recipe->number == 0) != (recipe->name[0] == '\0'));
}

/* The same demands, under another seed, are another id that reads back field by field. */
static void check_sibling(Recipe recipe)
{
    recipe.seed = ~recipe.seed;
    Buffer id = {0};
    id_format(&recipe, &id);
    Recipe read;
    Error error;
    assert(id_parse(all_games, buffer_text(&id), &read, &error));
    assert(read.game == recipe.game && read.style == recipe.style && read.trap == recipe.trap);
    assert(read.size.rows == recipe.size.rows && read.size.cols == recipe.size.cols);
    assert(rules_equal(read.rules, recipe.rules) && read.rating == recipe.rating);
    assert(read.difficulty.low == recipe.difficulty.low);
    assert(read.difficulty.high == recipe.difficulty.high);
    assert(read.unique == recipe.unique && read.impossible == recipe.impossible);
    assert(read.seed == recipe.seed && read.number == recipe.number);
    assert(strcmp(read.name, recipe.name) == 0);
    buffer_free(&id);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer id = as_buffer(data, size);
    Recipe recipe;
    Error error;
    if (id_parse(all_games, buffer_text(&id), &recipe, &error)) {
        check_limits(buffer_text(&id), &recipe);
        check_sibling(recipe);
    }
    buffer_free(&id);
    return 0;
}
