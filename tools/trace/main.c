#include <stdlib.h>
#include <unistd.h>

#include "grid/cli/filter.h"
#include "grid/games/race/race.h"
#include "tools/trace/classify.h"
#include "tools/trace/read_png.h"

static bool trace(const Invocation *invocation, const char *path, GridSize size, Error *error)
{
    Puzzle puzzle = {.game = &race_game, .location = read_png_location(path), .number = 1};
    PuzzleOutput output = filter_output(invocation);
    ColourCounts counts;
    const bool ok = read_png_counts(path, size, &counts, error) &&
                    (grid_create(&puzzle.grid, size, RACE_ROAD) || FAIL_MEMORY(error)) &&
                    classify_squares(&counts, puzzle.location, &puzzle.grid, error) &&
                    filter_put(&output, &puzzle, error) && filter_finish(&output, error);
    free(counts.patches);
    puzzle_free(&puzzle);
    return ok;
}

int main(int argc, char **argv)
{
    (void)argc;
    GridSize size = {0};
    const Option options[] = {
        {"size", 0, "ROWSxCOLS", "the size of the track; the picture is stretched to fit",
         .size = &size},
        {0},
    };
    const Program program = {
        .name = "trace",
        .usage = "--size ROWSxCOLS PICTURE.png",
        .summary = "Turns a drawing into a track: dark is off-road, light or transparent is road, "
                   "green is the start, and red is the finish.",
        .options = options,
        .writes_puzzles = true,
        .examples = "{trace} --size 30x40 monza.png | {solve} --rules car | {render} > lap.png\n",
    };
    const Invocation invocation = program_start(&program, argv);
    const Operands *files = &invocation.operands;
    if (!size.rows)
        console_misuse("say how large the track is to be, as in --size 30x40");
    if (files->count > 1 || (files->count == 0 && isatty(STDIN_FILENO)))
        console_misuse("name one PNG file");

    Error error;
    if (!trace(&invocation, files->count ? files->words[0] : "-", size, &error))
        console_fail(&error);
    return console_finish(STATUS_DONE);
}
