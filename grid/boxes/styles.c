#include "grid/boxes/boxes.h"
#include "grid/generator.h"

const Generator boxes_generator = {0};
