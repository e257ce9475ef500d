#include "grid/games/race/race.h"
#include "grid/generate/suite_cases.h"

const Suite race_suite = {{50, 50}};
