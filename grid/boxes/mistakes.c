#include "grid/boxes/boxes.h"
#include "grid/mistake.h"

const Mistakes boxes_mistakes = {0};
