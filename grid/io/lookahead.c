#include "grid/io/lookahead.h"

#include <assert.h>
#include <stdlib.h>

#include "grid/base/array.h"
#include "grid/base/text.h"

static bool reserve(Lookahead *source)
{
    HeldLine *held = array_reserve(source->held, source->count, &source->capacity, sizeof *held);
    if (held)
        source->held = held;
    return held;
}

static bool hold_next(Lookahead *source)
{
    Line line;
    if (lines_next(source->lines, &line, &source->error) != NEXT_READY)
        return false;
    if (!reserve(source))
        return FAIL_MEMORY(&source->error);
    HeldLine *held = &source->held[source->count];
    buffer_clear(&held->text);
    buffer_append(&held->text, line.text, line.length);
    if (held->text.failed)
        return FAIL_MEMORY(&source->error);
    held->line = line;
    held->line.text = buffer_text(&held->text);
    source->count++;
    return true;
}

bool lookahead_peek(Lookahead *source, size_t ahead, Line *line)
{
    while (ahead >= source->count && !source->ended)
        source->ended = !hold_next(source);
    if (ahead >= source->count)
        return false;
    *line = source->held[ahead].line;
    return true;
}

/* Dropped lines go to the back, where their buffers serve again. */
void lookahead_drop(Lookahead *source, size_t count)
{
    assert(count <= source->count);
    for (size_t i = 0; i < count; i++)
        if (source->held[i].text.size > LINE_MAX_BYTES)
            buffer_free(&source->held[i].text);
    source->count -= count;
    for (size_t i = 0; i < source->count; i++) {
        const HeldLine dropped = source->held[i];
        source->held[i] = source->held[i + count];
        source->held[i + count] = dropped;
    }
}

void lookahead_close(Lookahead *source)
{
    for (size_t i = 0; i < source->capacity; i++)
        buffer_free(&source->held[i].text);
    free(source->held);
    lines_close(source->lines);
}

bool line_is_blank(const Line *line)
{
    return !*text_skip_blanks(line->text);
}

bool line_is_comment(const Line *line)
{
    return *text_skip_blanks(line->text) == ';';
}
