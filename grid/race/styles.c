#include "grid/generator.h"
#include "grid/race/race.h"

const Generator race_generator = {0};
