#include "grid/canvas.h"
#include "grid/race/race.h"

const Artist race_artist = {0};
