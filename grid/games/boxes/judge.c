/* Pushing Boxes as a contest problem: the answer is a path, and any best one is right. */
#include "grid/judge/judge.h"

#include <ctype.h>

#include "grid/games/boxes/boxes.h"
#include "grid/games/boxes/replay.h"

/* Replays a path for a walker whom the box does not stop. */
static bool passes_through_box(const Grid *grid, const char *path, Answer *answer)
{
    const ReplaySquare nowhere = {-2, -2};
    Replay replay = boxes_replay_start(grid->rows, grid->cols, grid->squares);
    for (; *path; path++) {
        const ReplaySquare box = replay.box;
        const bool walks = islower((unsigned char)*path);
        replay.box = walks ? nowhere : box;
        if (!isspace((unsigned char)*path) && !boxes_replay_move(&replay, *path))
            return false;
        replay.box = walks ? box : replay.box;
    }
    *answer = (Answer){true, {[BOXES_PUSHES] = replay.pushes, [BOXES_WALKS] = replay.walks}};
    return boxes_replay_finish(&replay);
}

static bool read_path(const Puzzle *puzzle, const char *text, Arena *arena, Claim *claim,
                      Error *error)
{
    if (!claim_from_path(puzzle, text, arena, claim, error)) {
        *claim = claim_unreadable(text, "a path of nswe and NSWE, or 'Impossible.'");
        return error->kind == ERROR_INPUT;
    }
    if (claim->kind == CLAIM_ILLEGAL && passes_through_box(&puzzle->grid, text, &claim->answer))
        claim->excuse = mistake_named(&boxes_game, "through-box");
    return true;
}

static uint64_t moves(Answer answer)
{
    return answer.costs[BOXES_PUSHES] + answer.costs[BOXES_WALKS];
}

static bool ties(const Mistake *mistake, Answer a, Answer b)
{
    return mistake == mistake_named(&boxes_game, "fewest-moves") && a.solvable && b.solvable &&
           moves(a) == moves(b);
}

static void settings(const SetSummary *summary, Setting out[MAX_GAME_SETTINGS])
{
    out[0] = (Setting){"WALKER_ON_TARGET", summary->has_symbol[BOXES_WALKER_ON_TARGET]};
    out[1] = (Setting){"BOX_ON_TARGET", summary->has_symbol[BOXES_BOX_ON_TARGET]};
}

static const unsigned char metadata[] = {
#include "grid/games/boxes/kattis/problem.yaml.inc"
};
static const unsigned char statement[] = {
#include "grid/games/boxes/kattis/problem.en.tex.inc"
};
static const unsigned char check_input[] = {
#include "grid/games/boxes/kattis/check_input.c.inc"
};
static const unsigned char check_output[] = {
#include "grid/games/boxes/kattis/check_output.c.inc"
};
static const unsigned char replay_source[] = {
#include "grid/games/boxes/replay.c.inc"
};
static const unsigned char replay_header[] = {
#include "grid/games/boxes/replay.h.inc"
};
static const unsigned char accepted[] = {
#include "grid/games/boxes/kattis/accepted.c.inc"
};

static const PackageFile files[] = {
    {"problem.yaml", metadata, sizeof metadata},
    {"problem_statement/problem.en.tex", statement, sizeof statement},
    {"input_validators/check_input.c", check_input, sizeof check_input},
    {"output_validators/check_output/check_output.c", check_output, sizeof check_output},
    {"output_validators/check_output/replay.c", replay_source, sizeof replay_source},
    {"output_validators/check_output/replay.h", replay_header, sizeof replay_header},
    {"submissions/accepted/accepted.c", accepted, sizeof accepted},
};

const Judge boxes_judge = {
    .heading = "Maze #",
    .impossible = "Impossible.",
    .shares_files = true,
    .small_area = 90000,
    .read = read_path,
    .ties = ties,
    .files = files,
    .file_count = LENGTH(files),
    .settings = settings,
};
