#include "grid/model/rater.h"
#include "grid/games/boxes/boxes.h"

const Rater boxes_rater = {&boxes_game};
