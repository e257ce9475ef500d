#include "grid/games/boxes/boxes.h"

#include <ctype.h>
#include <stdio.h>

#include "grid/games/boxes/engine/engine.h"
#include "grid/games/boxes/path_text.h"
#include "grid/games/boxes/reference_solver.h"
#include "grid/games/boxes/replay.h"
#include "grid/games/boxes/state_count.h"

static bool is_path(const char *path, Error *error)
{
    for (size_t i = 0; path[i]; i++) {
        const unsigned char letter = (unsigned char)path[i];
        if (isspace(letter) || boxes_replay_is_move(path[i]))
            continue;
        if (letter < 0x80 && isgraph(letter))
            return FAIL(error, ERROR_INPUT,
                        "'%c' is not a move (n, s, w, e, or N, S, W, E to push)", letter);
        return FAIL(error, ERROR_INPUT,
                    "byte 0x%02X is not a move (n, s, w, e, or N, S, W, E to push)", letter);
    }
    return true;
}

static bool check(const Puzzle *puzzle, const char *path, Arena *arena, Verdict *verdict,
                  Error *error)
{
    (void)arena;
    if (!is_path(path, error))
        return false;
    Replay replay = boxes_replay_start(puzzle->grid.rows, puzzle->grid.cols, puzzle->grid.squares);
    *verdict = (Verdict){0};
    if (boxes_replay_path(&replay, path))
        verdict->answer =
            (Answer){true, {[BOXES_PUSHES] = replay.pushes, [BOXES_WALKS] = replay.walks}};
    else
        snprintf(verdict->fault, sizeof verdict->fault, "%s", replay.fault);
    verdict->legal_moves = replay.pushes + replay.walks;
    return true;
}

const Game boxes_game = {
    .name = "boxes",
    .title = "Pushing Boxes",
    .noun = "maze",
    .costs = {[BOXES_PUSHES] = {"pushes", "push"}, [BOXES_WALKS] = {"walks", "walk"}},
    .solve = boxes_solve,
    .distances = boxes_distances,
    .solve_reference = boxes_solve_reference,
    .count_states = boxes_count_states,
    .check = check,
    .respell = boxes_respell,
    .moves = &boxes_moves,
    .formats = &boxes_formats,
    .mistakes = &boxes_mistakes,
    .generator = &boxes_generator,
    .artist = &boxes_artist,
    .suite = &boxes_suite,
    .rater = &boxes_rater,
    .animator = &boxes_animator,
    .web = &boxes_web,
    .judge = &boxes_judge,
};
