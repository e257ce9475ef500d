/* CSV on its way to a spreadsheet: the byte-order mark of --bom, and cells too long for Excel. */
#ifndef GRID_CLI_CSV_OUTPUT_H
#define GRID_CLI_CSV_OUTPUT_H

#include "grid/base/buffer.h"
#include "grid/base/error.h"

/* One CSV file. `CsvOutput csv = {.bom = invocation->bom}` begins one that has a header; rows that
 * are meant to be appended to another file take no mark. */
typedef struct {
    bool bom; /* the mark has yet to be written */
    bool warned;
    size_t rows; /* seen so far, with the header */
} CsvOutput;

/* Checks the next whole rows, and writes them to standard output. */
bool csv_output_write(CsvOutput *csv, const Buffer *rows, Error *error);

/* The check alone, for rows that go elsewhere: warns of the first cell that is too long. */
void csv_output_check(CsvOutput *csv, const Buffer *rows);

#endif
