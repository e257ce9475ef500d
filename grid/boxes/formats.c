#include "grid/boxes/boxes.h"
#include "grid/format.h"

const Formats boxes_formats = {0};
