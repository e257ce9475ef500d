#include "tools/grade/excerpt.h"

#include <ctype.h>
#include <string.h>

#include "grid/base/text.h"

enum { MOST_LINES = 5, MOST_LINE_BYTES = 200 };

typedef struct {
    const char *start, *end;
} Span;

static Span trimmed(Span span)
{
    while (span.start < span.end && isspace((unsigned char)span.end[-1]))
        span.end--;
    while (span.start < span.end && (*span.start == '\n' || *span.start == '\r'))
        span.start++;
    return span;
}

static Span span_of(const Buffer *text)
{
    return trimmed((Span){buffer_text(text), buffer_text(text) + text->size});
}

static void begin_line(const char *label, Buffer *out)
{
    buffer_printf(out, "  %-10s", label);
}

static void append_line(const char *label, Span line, Buffer *out)
{
    const size_t length = (size_t)(line.end - line.start);
    char shown[MOST_LINE_BYTES + 1] = {0};
    memcpy(shown, line.start, MIN(length, MOST_LINE_BYTES));
    begin_line(label, out);
    text_printable(out, shown, MIN(length, MOST_LINE_BYTES), "\t");
    buffer_puts(out, length > MOST_LINE_BYTES ? "...\n" : "\n");
}

static void append_lines(const char *label, Span span, Buffer *out)
{
    for (int count = 0; span.start < span.end; count++) {
        if (count == MOST_LINES) {
            begin_line("", out);
            buffer_puts(out, "...\n");
            return;
        }
        const char *end = memchr(span.start, '\n', (size_t)(span.end - span.start));
        end = end ? end : span.end;
        append_line(count ? "" : label, trimmed((Span){span.start, end}), out);
        span = trimmed((Span){end, span.end});
    }
}

void excerpt_start(const char *label, const Buffer *text, Buffer *out)
{
    const Span span = span_of(text);
    if (span.start < span.end) {
        append_lines(label, span, out);
    } else {
        begin_line(label, out);
        buffer_puts(out, "(nothing)\n");
    }
}

void excerpt_end(const char *label, const Buffer *text, Buffer *out)
{
    const Span span = span_of(text);
    const char *start = span.end;
    for (int lines = 0; start > span.start; start--)
        if (start[-1] == '\n' && ++lines == MOST_LINES)
            break;
    append_lines(label, trimmed((Span){start, span.end}), out);
}

void excerpt_whole(const char *label, const Buffer *text, Buffer *out)
{
    begin_line(label, out);
    text_printable(out, buffer_text(text), text->size, "");
    buffer_put(out, '\n');
    out->failed |= text->failed;
}
