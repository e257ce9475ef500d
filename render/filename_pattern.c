#include "render/filename_pattern.h"

#include <string.h>

#include "grid/base/number.h"

enum { MAX_WIDTH = 20 };

/* The length of the %d that starts the text, or 0. */
static size_t scan_field(const char *text, uint64_t *width)
{
    if (*text++ != '%')
        return 0;
    size_t digits = strspn(text, "0123456789");
    if (text[digits] != 'd')
        return 0;
    if (!number_scan(&text, width))
        *width = digits ? UINT64_MAX : 0;
    return digits + 2;
}

bool pattern_check(const char *pattern, bool *numbered, Error *error)
{
    *numbered = false;
    for (const char *at = pattern; *at; at++) {
        uint64_t width;
        if (!scan_field(at, &width))
            continue;
        if (width > MAX_WIDTH)
            return FAIL(error, ERROR_USAGE, "-o: a number in a name is at most %d digits wide",
                        MAX_WIDTH);
        *numbered = true;
    }
    return true;
}

void pattern_expand(const char *pattern, size_t number, Buffer *name)
{
    while (*pattern) {
        uint64_t width;
        size_t length = scan_field(pattern, &width);
        if (length)
            buffer_printf(name, "%0*zu", (int)width, number);
        else
            buffer_put(name, *pattern);
        pattern += MAX(length, 1);
    }
}
