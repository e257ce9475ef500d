/* A track as a question in words, for --to dataset. */
#ifndef GRID_GAMES_RACE_QUESTION_H
#define GRID_GAMES_RACE_QUESTION_H

#include "grid/model/puzzle.h"

void race_write_question(const Puzzle *puzzle, Buffer *out);

#endif
