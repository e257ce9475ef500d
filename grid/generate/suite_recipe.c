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
        recipe->name[0])
        return FAIL(error, ERROR_USAGE, "a suite chooses its own puzzles, and takes no demands");
    return true;
}
