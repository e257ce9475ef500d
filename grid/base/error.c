#include "grid/base/error.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void error_set(Error *error, ErrorKind kind, Location location, const char *format, ...)
{
    /* Built apart, so that a caller may wrap the message that `error` already holds. */
    Error fresh = {.kind = kind, .location = location};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);
    *error = fresh;
}

void error_from_errno(Error *error, const char *subject)
{
    const int code = errno;
    char cause[128];
    if (strerror_r(code, cause, sizeof cause) != 0)
        snprintf(cause, sizeof cause, "error %d", code);
    error_set(error, code == EPIPE ? ERROR_CLOSED_PIPE : ERROR_IO, (Location){0}, "%.380s: %s",
              subject, cause);
}
