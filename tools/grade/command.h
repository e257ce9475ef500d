/* The student's command: filling it in, and spelling it for a shell. */
#ifndef TOOLS_GRADE_COMMAND_H
#define TOOLS_GRADE_COMMAND_H

#include "grid/model/puzzle.h"
#include "tools/grade/grading.h"

enum { INPUT_NAME_SIZE = 32 };

/* puzzle-N.in: what the input is called, unless --input-name says otherwise. */
void command_input_name(size_t number, char name[INPUT_NAME_SIZE]);

/* Appends the word, with `path` in place of each {}. */
void command_expand(const char *word, const char *path, Buffer *out);

/* Appends a line of shell that runs the program on this puzzle again. */
void command_repeat(const GradeOptions *options, const Puzzle *puzzle, Buffer *out);

#endif
