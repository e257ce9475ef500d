#include "grid/boxes/boxes.h"
#include "grid/canvas.h"

const Artist boxes_artist = {0};
