/* Messages for input that is in none of the formats: what it is, and how to convert it. */
#ifndef GRID_IO_REFUSAL_H
#define GRID_IO_REFUSAL_H

#include "grid/io/format.h"
#include "grid/io/survey.h"

/* Changes an ERROR_INPUT, if the survey of the lines that caused it shows a better one. `failed` is
 * the attempt of the format that they seemed to be in, or NULL. A command can name the file only if
 * no puzzle came before them in it, which `is_first` says. */
void refusal_explain(GameList games, const Survey *survey, const Reading *failed, bool is_first,
                     Error *error);

#endif
