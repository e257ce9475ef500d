/* Reads what a solver printed, in its judge's format, one answer at a time. Empty lines, and white
 * space around a line, are ignored. */
#ifndef GRID_JUDGE_SOLVER_OUTPUT_H
#define GRID_JUDGE_SOLVER_OUTPUT_H

#include "grid/io/lines.h"
#include "grid/judge/judge.h"

typedef struct {
    Lines *lines;
    Buffer line; /* the next that is not empty, trimmed, if `waiting` */
    bool waiting, ended;
    bool garbled;   /* the line under the last heading was no answer */
    uint64_t early; /* the number of a heading that came before its turn, or 0 */
    Buffer early_answer;
} SolverOutput;

/* Takes over `lines`, until solver_output_close. */
SolverOutput solver_output_open(Lines *lines);
void solver_output_close(SolverOutput *answers);

/* The answer to the puzzle at this position, from 1. A missing or garbled answer is a claim like
 * any other; it is an error only if the lines cannot be read. */
bool solver_output_next(SolverOutput *answers, const Puzzle *puzzle, size_t position, Arena *arena,
                        Claim *claim, Error *error);

/* After the last answer: sets `*extra`, and if there is more, a claim that says so. */
bool solver_output_finish(SolverOutput *answers, bool *extra, Claim *claim, Error *error);

/* A solver's whole output for one or more puzzles. Any bytes give claims, and output after the last
 * answer fails the last claim. False if memory ran out. */
bool solver_output_read_all(const Buffer *output, const Puzzle *puzzles, size_t count, Arena *arena,
                            Claim *claims, Error *error);

#endif
