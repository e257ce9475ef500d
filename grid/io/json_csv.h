/* Puzzles as data for other tools: JSON Lines and CSV. */
#ifndef GRID_IO_JSON_CSV_H
#define GRID_IO_JSON_CSV_H

#include "grid/model/puzzle.h"

void export_json(const Puzzle *puzzle, Buffer *out);
void export_csv_header(Buffer *out);
void export_csv(const Puzzle *puzzle, Buffer *out);

#endif
