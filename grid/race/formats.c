#include "grid/format.h"
#include "grid/race/race.h"

const Formats race_formats = {0};
