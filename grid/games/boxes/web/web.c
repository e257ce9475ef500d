#include "grid/draw/web_game.h"
#include "grid/games/boxes/boxes.h"

static const unsigned char script[] = {
#include "grid/games/boxes/web/game.js.inc"
    0};

const WebGame boxes_web = {script};
