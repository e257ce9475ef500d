#include "grid/cli/csv_output.h"

#include "grid/cli/console.h"

enum { EXCEL_MAX_CELL = 32767 };

/* Excel counts UTF-16 units: none for a UTF-8 continuation byte, and two for a 4-byte character. */
static size_t utf16_units(unsigned char byte)
{
    return (byte & 0xC0) == 0x80 ? 0 : byte >= 0xF0 ? 2 : 1;
}

void csv_output_check(CsvOutput *csv, const Buffer *rows)
{
    size_t column = 1, length = 0;
    bool quoted = false;
    for (const char *at = buffer_text(rows); *at && !csv->warned; at++) {
        if (*at == '"' && !(quoted && at[1] == '"')) {
            quoted = !quoted;
        } else if (quoted || (*at != ',' && *at != '\r' && *at != '\n')) {
            length += utf16_units((unsigned char)*at);
            at += *at == '"';
        } else if (length > EXCEL_MAX_CELL) {
            console_say((Location){0},
                        "warning: the cell in row %zu, column %zu of the CSV has %zu characters, "
                        "and Excel holds only %d",
                        csv->rows + 1, column, length, EXCEL_MAX_CELL);
            csv->warned = true;
        } else {
            length = 0;
            column = *at == ',' ? column + 1 : 1;
            csv->rows += *at == '\n';
        }
    }
}

bool csv_output_write(CsvOutput *csv, const Buffer *rows, Error *error)
{
    static char mark[] = "\xEF\xBB\xBF";
    const Buffer prefix = {.bytes = mark, .size = csv->bom ? sizeof mark - 1 : 0};
    csv->bom = false;
    csv_output_check(csv, rows);
    return console_write_bytes(&prefix, error) && console_write_text(rows, error);
}
