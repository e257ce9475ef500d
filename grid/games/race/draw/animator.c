#include "grid/draw/animator.h"
#include "grid/games/race/race.h"

const Animator race_animator = {&race_game};
