#include "grid/games/list.h"

#include "grid/games/boxes/boxes.h"
#include "grid/games/race/race.h"

const Game *const all_games[] = {&race_game, &boxes_game, NULL};

_Static_assert(LENGTH(all_games) <= MAX_GAMES + 1, "raise MAX_GAMES");
