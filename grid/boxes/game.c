#include "grid/boxes/boxes.h"

const Game boxes_game = {
    .name = "boxes",
    .title = "Pushing Boxes",
    .noun = "maze",
    .costs = {[BOXES_PUSHES] = {"pushes", "push"}, [BOXES_WALKS] = {"walks", "walk"}},
    .formats = &boxes_formats,
    .mistakes = &boxes_mistakes,
    .generator = &boxes_generator,
    .artist = &boxes_artist,
    .judge = &boxes_judge,
};
