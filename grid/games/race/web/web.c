#include "grid/draw/web_game.h"
#include "grid/games/race/race.h"

const WebGame race_web = {&race_game};
