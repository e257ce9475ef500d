#include "grid/mistake.h"
#include "grid/race/race.h"

const Mistakes race_mistakes = {0};
