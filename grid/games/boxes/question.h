/* A maze as a question in words, for --to dataset. */
#ifndef GRID_GAMES_BOXES_QUESTION_H
#define GRID_GAMES_BOXES_QUESTION_H

#include "grid/model/puzzle.h"

void boxes_write_question(const Puzzle *puzzle, Buffer *out);

#endif
