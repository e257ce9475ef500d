#include "grid/games/boxes/boxes.h"
#include "grid/generate/suite_cases.h"

const Suite boxes_suite = {{20, 20}};
