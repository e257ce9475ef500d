#include "grid/generate/suite_recipe.h"

#include "grid/generate/suite_cases.h"

const Style suite_style = {.name = "suite"};

GridSize suite_default_size(const Game *game)
{
    return game->suite->default_size;
}

bool suite_check(const Recipe *recipe, Error *error)
{
    if (recipe_has_difficulty(recipe) || recipe->unique || recipe->impossible || recipe->trap ||
        recipe->rating || recipe->name[0])
        return FAIL(error, ERROR_USAGE, "a suite chooses its own puzzles, and takes no demands");
    const Suite *suite = recipe->game->suite;
    const GridSize size = recipe->size;
    const size_t area = (size_t)size.rows * (size_t)size.cols;
    if (area < suite->min_area || area > suite->max_area)
        return FAIL(error, ERROR_UNMET,
                    "--size %dx%d cannot be the bound of a suite: its %ss may have from %zu to %zu "
                    "squares",
                    size.rows, size.cols, recipe->game->noun, suite->min_area, suite->max_area);
    return true;
}
