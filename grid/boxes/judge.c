#include "grid/judge.h"
#include "grid/boxes/boxes.h"

const Judge boxes_judge = {0};
