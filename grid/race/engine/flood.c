/* A flood fill by runs: unbroken stretches of road within a row. */
#include "grid/race/engine/flood.h"

#include <string.h>

typedef struct {
    int row;
    Span cols;
} Run;

typedef struct {
    Grid dry; /* the track, in which all that was flooded is off-road */
    Arena *arena;
    Run *runs; /* flooded, but not yet spread from */
    size_t count, room;
    bool reaches;
} Flood;

static bool flood_run(Flood *flood, Square square)
{
    if (flood->count == flood->room) {
        flood->room = MAX(2 * flood->room, 256);
        flood->runs = arena_grow(flood->arena, flood->runs, flood->count, flood->room, sizeof(Run));
        if (!flood->runs)
            return false;
    }
    char *row = grid_row(&flood->dry, square.row);
    Span cols = {square.col, square.col};
    while (cols.low > 0 && row[cols.low - 1] != RACE_OFF_ROAD)
        cols.low--;
    while (cols.high + 1 < flood->dry.cols && row[cols.high + 1] != RACE_OFF_ROAD)
        cols.high++;
    const size_t length = (size_t)(cols.high - cols.low) + 1;
    flood->reaches |= memchr(row + cols.low, RACE_FINISH, length) != NULL;
    memset(row + cols.low, RACE_OFF_ROAD, length);
    flood->runs[flood->count++] = (Run){square.row, cols};
    return true;
}

/* Floods each run that has this symbol within the box. */
static bool flood_symbol(Flood *flood, Box box, char symbol)
{
    const Span rows = span_common(box.rows, (Span){0, flood->dry.rows - 1});
    const Span cols = span_common(box.cols, (Span){0, flood->dry.cols - 1});
    for (int row = rows.low; row <= rows.high; row++) {
        const char *first = grid_row(&flood->dry, row), *end = first + cols.high + 1;
        for (const char *at = first + cols.low; (at = memchr(at, symbol, (size_t)(end - at)));)
            if (!flood_run(flood, (Square){row, (int)(at - first)}))
                return false;
    }
    return true;
}

/* A jump goes as far as the top speed. A car's line passes from square to square through a side,
 * or through a corner with road beside it, which comes to two sides. */
static bool spread(Flood *flood, const Track *track)
{
    const Velocity hop = track->car ? (Velocity){1, 0} : track->top;
    if (!flood_symbol(flood, track->start_box, RACE_START))
        return false;
    while (flood->count && !flood->reaches) {
        const Run run = flood->runs[--flood->count];
        const Box box = {span_widened((Span){run.row, run.row}, hop.row),
                         span_widened(run.cols, hop.col)};
        if (!flood_symbol(flood, box, RACE_ROAD))
            return false;
        if (spans_meet(box.rows, track->finish_box.rows) && !flood_symbol(flood, box, RACE_FINISH))
            return false;
    }
    return true;
}

bool flood_reaches_finish(const Track *track, Arena *arena, bool *reaches)
{
    const ArenaMark mark = arena_mark(arena);
    Flood flood = {.dry = track->puzzle->grid, .arena = arena};
    const size_t area = grid_area(&flood.dry);
    flood.dry.squares = arena_grow(arena, flood.dry.squares, area, area, 1);
    const bool done = flood.dry.squares && spread(&flood, track);
    *reaches = flood.reaches;
    arena_release(arena, mark);
    return done;
}
