#include "grid/judge.h"
#include "grid/race/race.h"

const Judge race_judge = {0};
