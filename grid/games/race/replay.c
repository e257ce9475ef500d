#include "grid/games/race/replay.h"

#include <stdio.h>
#include <stdlib.h>

#include "grid/games/race/rules.h"
#include "grid/model/moves.h"

/* The velocity with which the racer arrives at squares[index]. */
static Velocity arrival(RacePath path, size_t index)
{
    return index ? race_velocity(path.squares[index - 1], path.squares[index]) : (Velocity){0, 0};
}

static bool swerves(Velocity before, Velocity after)
{
    return abs(after.row - before.row) > 1 || abs(after.col - before.col) > 1;
}

RaceReplay race_replay(const Puzzle *puzzle, RacePath path)
{
    if (path.count && race_symbol(&puzzle->grid, path.squares[0]) != RACE_START)
        return (RaceReplay){REPLAY_FALSE_START, 0, path.squares[0]};
    size_t done = 0;
    for (; done + 1 < path.count; done++) {
        const Square from = path.squares[done];
        const Velocity velocity = arrival(path, done + 1);
        if (swerves(arrival(path, done), velocity))
            return (RaceReplay){REPLAY_SWERVES, done, from};
        const RaceMove move = race_move(&puzzle->grid, puzzle->rules, from, velocity);
        switch (move.outcome) {
        case MOVE_LANDS:
            break;
        case MOVE_FINISHES:
            return (RaceReplay){done + 2 == path.count ? REPLAY_FINISHES : REPLAY_OVERRUNS,
                                done + 1, move.square};
        case MOVE_TOO_FAST:
            return (RaceReplay){REPLAY_TOO_FAST, done, move.square};
        case MOVE_CRASHES:
            return (RaceReplay){REPLAY_CRASHES, done, move.square};
        case MOVE_SQUEEZES:
            return (RaceReplay){REPLAY_SQUEEZES, done, move.square};
        }
    }
    return (RaceReplay){.outcome = REPLAY_STOPS_SHORT, .legal_moves = done};
}

static Fraction entry_on_axis(int from, int to, int square)
{
    if (square == from)
        return (Fraction){0, 1};
    return (Fraction){2 * abs(square - from) - 1, 2 * abs(to - from)};
}

/* The line is in the square once it is in both its row and its column. */
Fraction race_entry(Square from, Square to, Square square)
{
    const Fraction row = entry_on_axis(from.row, to.row, square.row);
    const Fraction col = entry_on_axis(from.col, to.col, square.col);
    const bool row_is_later =
        (int64_t)row.numerator * col.denominator > (int64_t)col.numerator * row.denominator;
    return row_is_later ? row : col;
}

/* Completes "step 7 (3,4 to 5,9) ...". */
static void explain_move(const Puzzle *puzzle, RacePath path, RaceReplay replay, char *out,
                         size_t capacity)
{
    const Velocity before = arrival(path, replay.legal_moves);
    const Velocity after = arrival(path, replay.legal_moves + 1);
    const Square at = replay.square;
    if (replay.outcome == REPLAY_SWERVES)
        snprintf(out, capacity,
                 "changes the velocity from %d,%d to %d,%d; a component may change by 1 at most",
                 before.row, before.col, after.row, after.col);
    else if (replay.outcome == REPLAY_TOO_FAST)
        snprintf(out, capacity, "has velocity %d,%d, but max-speed is %d", after.row, after.col,
                 puzzle->rules.values[RACE_MAX_SPEED]);
    else if (replay.outcome == REPLAY_SQUEEZES)
        snprintf(out, capacity, "squeezes between two off-road squares to reach %d,%d", at.row,
                 at.col);
    else if (replay.outcome == REPLAY_OVERRUNS)
        snprintf(out, capacity, "comes after the race has ended, on the F at %d,%d", at.row,
                 at.col);
    else if (!grid_contains(&puzzle->grid, at))
        snprintf(out, capacity, "leaves the grid");
    else
        snprintf(out, capacity, "%s the off-road square at %d,%d",
                 race_is_car(puzzle->rules) ? "runs into" : "lands on", at.row, at.col);
}

static void explain(const Puzzle *puzzle, RacePath path, RaceReplay replay, char *out,
                    size_t capacity)
{
    if (!path.count) {
        snprintf(out, capacity, "the path has no squares");
        return;
    }
    const Square *last = &path.squares[replay.legal_moves];
    if (replay.outcome == REPLAY_FALSE_START) {
        snprintf(out, capacity,
                 "the path starts at %d,%d, which is not an S (ROW,COLUMN, from 0,0)", last->row,
                 last->col);
    } else if (replay.outcome == REPLAY_STOPS_SHORT) {
        snprintf(out, capacity, "the path ends at %d,%d without reaching an F", last->row,
                 last->col);
    } else {
        const int size =
            snprintf(out, capacity, "step %zu (%d,%d to %d,%d) ", replay.legal_moves + 2,
                     last[0].row, last[0].col, last[1].row, last[1].col);
        explain_move(puzzle, path, replay, out + size, capacity - (size_t)size);
    }
}

bool race_check(const Puzzle *puzzle, const char *text, Arena *arena, Verdict *verdict,
                Error *error)
{
    RacePath path;
    if (!race_path_parse(text, arena, &path, error))
        return false;
    const RaceReplay replay = race_replay(puzzle, path);
    *verdict = (Verdict){.legal_moves = replay.legal_moves};
    if (replay.outcome == REPLAY_FINISHES)
        verdict->answer = (Answer){true, {path.count}};
    else
        explain(puzzle, path, replay, verdict->fault, sizeof verdict->fault);
    return true;
}

/* A car stops on entering an F, so people write that square, and not the one beyond it that the
 * move aims at. If the last move is the only illegal one, this looks for such an aim. */
static void aim_last_move(const Puzzle *puzzle, RacePath path)
{
    const RaceReplay replay = race_replay(puzzle, path);
    if (replay.outcome < REPLAY_SWERVES || replay.outcome == REPLAY_OVERRUNS ||
        replay.legal_moves + 2 != path.count)
        return;
    Square *last = &path.squares[path.count - 1];
    const Velocity velocity = arrival(path, path.count - 2);
    Move moves[MAX_MOVES];
    const size_t count =
        race_moves.from(puzzle, (State){last[-1], .velocity = {velocity.row, velocity.col}}, moves);
    for (const Move *move = moves; move < moves + count; move++) {
        if (move->legal && square_equal(move->to.player, *last)) {
            *last = move->aim;
            return;
        }
    }
}

bool race_respell(const Puzzle *puzzle, const char *text, PathStrictness strictness, Arena *arena,
                  const char **path, Error *error)
{
    RacePath squares;
    if (!race_path_parse(text, arena, &squares, error))
        return false;
    if (strictness == PATH_LENIENT)
        aim_last_move(puzzle, squares);
    *path = race_path_text(squares, arena);
    return *path || FAIL_MEMORY(error);
}
