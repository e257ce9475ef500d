#include "grid/draw/animator.h"
#include "grid/games/boxes/boxes.h"

const Animator boxes_animator = {&boxes_game};
