#include "grid/io/lookahead.h"

#include <assert.h>
#include <stdlib.h>

#include "grid/base/text.h"

static bool make_room(Source *source)
{
    if (source->count < source->room)
        return true;
    const size_t room = 2 * source->room + 64;
    HeldLine *held = realloc(source->held, room * sizeof *held);
    if (!held)
        return false;
    for (size_t i = source->room; i < room; i++)
        held[i] = (HeldLine){0};
    source->held = held;
    source->room = room;
    return true;
}

static bool hold_next(Source *source)
{
    Line line;
    if (lines_next(source->lines, &line, &source->error) != NEXT_READY)
        return false;
    if (!make_room(source))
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

bool source_peek(Source *source, size_t ahead, Line *line)
{
    while (ahead >= source->count && !source->ended)
        source->ended = !hold_next(source);
    if (ahead >= source->count)
        return false;
    *line = source->held[ahead].line;
    return true;
}

/* Dropped lines go to the back, where their buffers serve again. */
void source_drop(Source *source, size_t count)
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

void source_close(Source *source)
{
    for (size_t i = 0; i < source->room; i++)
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
