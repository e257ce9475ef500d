#include "grid/games/race/styles/traps.h"

#include <string.h>

#include "grid/games/race/rules.h"

bool race_trap_is(const Recipe *recipe, const char *name)
{
    return recipe->trap && strcmp(recipe->trap->name, name) == 0;
}

bool race_trap_wants_speed(const Recipe *recipe)
{
    return race_trap_is(recipe, "speed-5");
}

const char *race_trap_objection(const Recipe *recipe)
{
    const int length = MAX(recipe->size.rows, recipe->size.cols);
    if (race_trap_wants_speed(recipe) && race_top_speed(length) <= WRONG_CAP)
        return "has no room for --trap speed-5, which needs a --size of 22 or more on one side";
    return NULL;
}

uint64_t race_trap_min_steps(const Recipe *recipe)
{
    return race_trap_wants_speed(recipe) ? WRONG_CAP + 2 : 0;
}
