/* The list of games: the only place outside its own folder that names one. */
#include "grid/model/game.h"

#define GAMES(GAME)                                                                                \
    GAME(race_game)                                                                                \
    GAME(boxes_game)

#define DECLARE(game) extern const Game game;
#define ADDRESS(game) &(game),

GAMES(DECLARE)
static const Game *const games[] = {GAMES(ADDRESS)};

_Static_assert(LENGTH(games) <= MAX_GAMES, "raise MAX_GAMES");

const Game *game_at(size_t index)
{
    return index < LENGTH(games) ? games[index] : NULL;
}
