#include "grid/io/header.h"

#include <string.h>
#include <strings.h>

#include "grid/base/number.h"
#include "grid/base/text.h"

/* A number too long to hold is still a size, and is refused as one. */
static bool scan_size(const char **text, uint64_t *size)
{
    const char *start = text_skip_blanks(*text);
    if (*start < '0' || *start > '9')
        return false;
    if (!number_scan(&start, size)) {
        *size = UINT64_MAX;
        start += strspn(start, "0123456789");
    }
    *text = text_skip_blanks(start);
    return true;
}

bool header_line(Lookahead *input, const char *prefix, char separator, Header *header)
{
    Line line;
    if (!lookahead_peek(input, 0, &line))
        return false;
    const char *text = text_skip_blanks(line.text);
    if (strncasecmp(text, prefix, strlen(prefix)) != 0)
        return false;
    text += strlen(prefix);
    if (!scan_size(&text, &header->rows) || (separator && *text++ != separator))
        return false;
    header->lines = 1;
    return scan_size(&text, &header->cols) && !*text;
}

static bool scan_line(Lookahead *input, size_t ahead, uint64_t *size)
{
    Line line;
    return lookahead_peek(input, ahead, &line) && scan_size(&line.text, size) && !*line.text;
}

bool header_bare(Lookahead *input, Header *header)
{
    if (header_line(input, "", 0, header))
        return true;
    header->lines = 2;
    return scan_line(input, 0, &header->rows) && scan_line(input, 1, &header->cols);
}

/* Zeros alone are more likely a row that was typed with 0 for O, unless they are `0 0`. */
bool header_resembles(const Line *line)
{
    const char *text = text_skip_blanks(line->text);
    return !text[strspn(text, "0123456789, \t")] &&
           (strpbrk(text, "123456789") || strcmp(text, "0 0") == 0);
}
