#include <string.h>
#include <unistd.h>

#include "grid/cli/filter.h"
#include "grid/games/race/race.h"
#include "tools/trace/tracing.h"

/* ROWSxCOLS, ROWSx or xCOLS. The side that is left out stays 0. */
static bool parse_size(const char *text, GridSize *size)
{
    if (size_parse(text, size))
        return true;
    const bool is_width = *text && strchr("xX", *text);
    text += is_width;
    uint64_t side;
    if (!number_scan(&text, &side) || side == 0 || side > GRID_MAX_SIDE)
        return false;
    *size = is_width ? (GridSize){0, (int)side} : (GridSize){(int)side, 0};
    return is_width ? !*text : strcmp(text, "x") == 0 || strcmp(text, "X") == 0;
}

static bool trace(const Invocation *invocation, const char *path, const TraceOptions *options,
                  Error *error)
{
    Puzzle puzzle = {.game = &race_game, .location = read_png_location(path), .number = 1};
    PuzzleOutput output = filter_output(invocation);
    const bool ok = trace_track(path, options, &puzzle.grid, error) &&
                    filter_put(&output, &puzzle, error) && filter_finish(&output, error);
    puzzle_free(&puzzle);
    return ok;
}

int main(int argc, char **argv)
{
    (void)argc;
    const char *size = NULL;
    TraceOptions how = {0};
    const Option options[] = {
        {"size", 0, "ROWSxCOLS",
         "the size of the track; 30x or x40 keeps the picture's proportions", .text = &size},
        {"invert", 0, NULL, "dark is road, and light is off-road", .on = &how.invert},
        {"outline", 0, NULL, "lines are walls, and the road is the region that holds the start",
         .on = &how.outline},
        {0},
    };
    const Program program = {
        .name = "trace",
        .usage = "--size ROWSxCOLS [--invert] [--outline] PICTURE.png",
        .summary = "Turns a drawing into a track: dark is off-road, light or transparent is road, "
                   "green is the start, and red is the finish.",
        .options = options,
        .writes_puzzles = true,
        .examples = "{trace} --size 30x40 monza.png | {solve} --rules car | {render} > lap.png\n"
                    "{trace} --size x40 --outline sketch.png > sketch.set\n",
    };
    const Invocation invocation = program_start(&program, argv);
    const Operands *files = &invocation.operands;
    if (!size)
        console_misuse("say how large the track is to be, as in --size 30x40");
    if (!parse_size(size, &how.size))
        console_misuse(
            "--size: '%.40s' is not a size such as 30x40, 30x or x40, with sides from 1 to %d",
            size, GRID_MAX_SIDE);
    if (files->count > 1 || (files->count == 0 && isatty(STDIN_FILENO)))
        console_misuse("name one PNG file");

    Error error;
    if (!trace(&invocation, files->count ? files->words[0] : "-", &how, &error))
        console_fail(&error);
    return console_finish(STATUS_DONE);
}
