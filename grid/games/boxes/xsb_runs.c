#include "grid/games/boxes/xsb_runs.h"

#include "grid/base/number.h"
#include "grid/base/text.h"
#include "grid/model/grid.h"

enum { MAX_NESTING = 16 };

typedef struct {
    const Line *line;
    const char *at;
    size_t max_bytes;
    Buffer *out;
} Expansion;

static Location location_of(const Expansion *expansion)
{
    const Line *line = expansion->line;
    return (Location){line->location.file, line->location.line,
                      (size_t)(expansion->at - line->text) + 1};
}

/* Makes what was appended from `start` on stand `count` times. */
static bool repeat(const Expansion *expansion, size_t start, uint64_t count, Error *error)
{
    Buffer *out = expansion->out;
    const uint64_t end = start + (out->size - start) * count;
    if (end > expansion->max_bytes)
        return FAIL_AT(error, expansion->line->location,
                       "written out, this level is past the limit of %d rows and columns, or of "
                       "--max-memory",
                       GRID_MAX_SIDE);
    for (size_t i = start; out->size < end && !out->failed; i++)
        buffer_put(out, out->bytes[i]);
    return !out->failed || FAIL_MEMORY(error);
}

/* Up to the end of the line, or to the bracket that closes the group. */
static bool expand_runs(Expansion *expansion, int depth,
                        Error *error) /* NOLINT(misc-no-recursion) */
{
    while (*expansion->at && *expansion->at != ')') {
        const Location location = location_of(expansion);
        const size_t start = expansion->out->size;
        uint64_t count = 1;
        if (*expansion->at >= '0' && *expansion->at <= '9' &&
            (!number_scan(&expansion->at, &count) || count < 1 || count > GRID_MAX_SIDE))
            return FAIL_AT(error, location, "a run's length must be from 1 to %d", GRID_MAX_SIDE);
        const char first = *expansion->at;
        if (!first || first == ')')
            return FAIL_AT(error, location, "this run has a length, but no square");
        expansion->at++;
        if (first != '(')
            buffer_put(expansion->out, first == '|' ? '\n' : first);
        else if (depth == MAX_NESTING)
            return FAIL_AT(error, location, "groups may be nested %d deep at most", MAX_NESTING);
        else if (!expand_runs(expansion, depth + 1, error))
            return false;
        else if (*expansion->at++ != ')')
            return FAIL_AT(error, location, "this group has no closing bracket");
        if (!repeat(expansion, start, count, error))
            return false;
    }
    return true;
}

bool boxes_xsb_expand(const Line *line, size_t max_bytes, Buffer *out, Error *error)
{
    Expansion expansion = {line, line->text, max_bytes, out};
    if (!expand_runs(&expansion, 0, error))
        return false;
    if (*expansion.at)
        return FAIL_AT(error, location_of(&expansion), "this bracket closes no group");
    buffer_truncate(out, text_trimmed_length(buffer_text(out), out->size));
    if (!out->size || out->bytes[out->size - 1] != '\n') /* a last | is optional */
        buffer_put(out, '\n');
    return !out->failed || FAIL_MEMORY(error);
}
