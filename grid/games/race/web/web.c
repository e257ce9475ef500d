#include "grid/draw/web_game.h"
#include "grid/games/race/race.h"

static const unsigned char script[] = {
#include "grid/games/race/web/game.js.inc"
    0};

const WebGame race_web = {script};
