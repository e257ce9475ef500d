#include "grid/draw/web_game.h"
#include "grid/games/boxes/boxes.h"

const WebGame boxes_web = {&boxes_game};
