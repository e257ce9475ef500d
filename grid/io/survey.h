/* What some lines that no format could read seem to be, for the message that refuses them. Nothing
 * is ever read on the strength of this. */
#ifndef GRID_IO_SURVEY_H
#define GRID_IO_SURVEY_H

#include "grid/io/lines.h"

enum { SURVEY_MAX_SYMBOLS = 12, SURVEY_SYMBOL_SIZE = 12 };

typedef struct {
    char items[SURVEY_MAX_SYMBOLS][SURVEY_SYMBOL_SIZE];
    size_t count;
    bool too_many; /* or one is too long: this is prose */
} SymbolSet;

/* Consecutive lines with the same number of squares. */
typedef struct {
    Location start;
    size_t rows, cols;
    size_t length;    /* of the first line, in bytes */
    bool is_table;    /* its squares are fields, and not characters */
    bool has_numbers; /* one of its lines could pass for a header */
    SymbolSet symbols;
} LineRun;

typedef enum { MARKUP_NONE, MARKUP_XML, MARKUP_OBJECT, MARKUP_ARRAY } Markup;

/* `Survey survey = {0}` is empty. */
typedef struct {
    Markup markup;
    Location markup_start;
    bool begins_with_markup; /* an array may also stand further down, as in a Python file */
    SymbolSet array_symbols;

    LineRun grid; /* the largest run that could be a grid; it has no rows if there is none */
    LineRun as_characters, as_fields; /* the runs that the last line belongs to */
    size_t bytes;
    bool is_full; /* more lines will be ignored */
} Survey;

/* Takes the next line. */
void survey_add(Survey *survey, const Line *line);

#endif
