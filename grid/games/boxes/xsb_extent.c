/* A level has no header, so its rows are known by their looks. A row has a wall, and consists
 * mostly of the level's own symbols: a typing slip is then reported, and prose is passed over. A
 * line of dashes is an empty row if the level goes on below it; but where there is a walker on both
 * sides, it only separates two levels. */
#include "grid/games/boxes/xsb_extent.h"

#include <string.h>

#include "grid/base/text.h"
#include "grid/games/boxes/xsb_runs.h"
#include "grid/io/rows.h"

/* The .sok format's other spellings of @, +, $ and *. */
#define LETTERS "pPbB"

static size_t count_of(const char *text, const char *bytes)
{
    size_t count = 0;
    for (; (text = strpbrk(text, bytes)); text++)
        count++;
    return count;
}

/* As in `5#|#@$.#|5#` or `#@$2-.#`. A row begins and ends with a wall or a box on a target, which
 * titles such as "#44" and "# 3 (b)" do not. */
static bool is_encoded(const Line *line, size_t foreign)
{
    const char *text = line->text;
    const size_t marks = count_of(text, BOXES_XSB_RUN_MARKS);
    size_t length = line->length;
    while (length && strchr(")|-_ \t", text[length - 1]))
        length--;
    if (marks && strstr(text, "#|") && foreign - marks < marks)
        return true;
    return marks && foreign == marks && length && strchr("#*B", text[length - 1]) &&
           strchr("#*B", text[strspn(text, BOXES_XSB_RUN_MARKS "-_ ")]) &&
           strpbrk(text, "123456789|");
}

static bool add_row(LevelExtent *extent, const Alphabet *alphabet, const Line *line)
{
    const char *text = line->text;
    if (line_is_comment(line) || !strpbrk(text, extent->lines ? "#*" : "#"))
        return false;
    const SymbolTally tally = rows_tally(alphabet, line);
    const size_t letters = count_of(text, LETTERS);
    if (tally.foreign && is_encoded(line, tally.foreign))
        extent->is_encoded = true;
    else if (tally.foreign && tally.known - letters <= tally.foreign + letters)
        return false;
    else
        extent->has_foreign |= tally.foreign > 0;
    extent->has_pieces |= strpbrk(text, extent->lines < 2 ? "@+$*" : "@+$*.") != NULL;
    extent->has_own_walker |= strpbrk(text, "@pP") != NULL;
    extent->has_own_box |= strchr(text, '$') != NULL;
    extent->walkers += count_of(text, "@+pP");
    extent->boxes += count_of(text, "$*bB");
    extent->targets += count_of(text, ".+*PB");
    extent->width = MAX(extent->width, text_trimmed_length(text, line->length));
    extent->lines++;
    return true;
}

static bool add_empty_row(LevelExtent *extent, const Line *line)
{
    const char *text = line->text;
    const size_t length = text_trimmed_length(text, line->length);
    if (!length || strspn(text, BOXES_XSB_RUN_MARKS "-_ ") < length || !strpbrk(text, "-_") ||
        !strchr("-_|", text[length - 1]))
        return false;
    extent->is_encoded |= strpbrk(text, BOXES_XSB_RUN_MARKS) != NULL;
    extent->width = MAX(extent->width, length);
    extent->lines++;
    return true;
}

LevelExtent boxes_xsb_extent(const Alphabet *alphabet, Lookahead *input, size_t first)
{
    LevelExtent all = {0}, level = all; /* the same, but for empty rows at the end */
    LevelExtent above = all;            /* the level before its last empty row */
    Line line;
    while (all.lines <= GRID_MAX_SIDE && (all.is_encoded || all.width <= GRID_MAX_SIDE) &&
           lookahead_peek(input, first + all.lines, &line)) {
        if (add_row(&all, alphabet, &line))
            level = all;
        else if (all.lines && !all.has_foreign && add_empty_row(&all, &line))
            above = level;
        else
            break;
        if (above.walkers && (level.walkers > above.walkers || level.has_foreign))
            return above;
    }
    return level;
}
