#include "grid/model/rater.h"
#include "grid/games/race/race.h"

const Rater race_rater = {&race_game};
