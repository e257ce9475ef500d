#include "grid/games/boxes/replay.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const char WALKS[] = "nswe", PUSHES[] = "NSWE";
static const ReplaySquare STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

/* The square with the first of these symbols that the maze has. */
static ReplaySquare find(const Replay *replay, const char *symbols)
{
    const size_t area = (size_t)replay->rows * (size_t)replay->cols;
    const char *at = NULL;
    for (; !at && *symbols; symbols++)
        at = memchr(replay->squares, *symbols, area);
    const int index = at ? (int)(at - replay->squares) : 0;
    return (ReplaySquare){index / replay->cols, index % replay->cols};
}

Replay boxes_replay_start(int rows, int cols, const char *squares)
{
    Replay replay = {.rows = rows, .cols = cols, .squares = squares};
    replay.walker = find(&replay, "S+");
    replay.box = find(&replay, "B*");
    replay.target = find(&replay, "T+*");
    return replay;
}

/* An index into STEPS, or -1. */
static int direction_of(char letter)
{
    for (int direction = 0; WALKS[direction]; direction++)
        if (letter == WALKS[direction] || letter == PUSHES[direction])
            return direction;
    return -1;
}

bool boxes_replay_is_move(char letter)
{
    return direction_of(letter) >= 0;
}

static ReplaySquare beside(ReplaySquare square, int direction)
{
    return (ReplaySquare){square.row + STEPS[direction].row, square.col + STEPS[direction].col};
}

static bool same(ReplaySquare a, ReplaySquare b)
{
    return a.row == b.row && a.col == b.col;
}

static size_t next_move(const Replay *replay)
{
    return replay->pushes + replay->walks + 1;
}

/* `action` is what the move does to get onto the square: "walks" or "pushes the box". */
static bool may_enter(Replay *replay, char letter, const char *action, ReplaySquare to)
{
    if (to.row < 0 || to.row >= replay->rows || to.col < 0 || to.col >= replay->cols) {
        snprintf(replay->fault, sizeof replay->fault, "move %zu (%c) %s out of the maze",
                 next_move(replay), letter, action);
        return false;
    }
    if (replay->squares[(size_t)to.row * (size_t)replay->cols + (size_t)to.col] == '#') {
        snprintf(replay->fault, sizeof replay->fault, "move %zu (%c) %s into the wall at %d,%d",
                 next_move(replay), letter, action, to.row, to.col);
        return false;
    }
    return true;
}

static bool is_written(Replay *replay, char letter, char right, const char *action)
{
    if (letter != right)
        snprintf(replay->fault, sizeof replay->fault, "move %zu (%c) %s, so it must be written %c",
                 next_move(replay), letter, action, right);
    return letter == right;
}

static bool push(Replay *replay, char letter, int direction)
{
    const ReplaySquare to = beside(replay->box, direction);
    if (!may_enter(replay, letter, "pushes the box", to) ||
        !is_written(replay, letter, PUSHES[direction], "pushes the box"))
        return false;
    replay->walker = replay->box;
    replay->box = to;
    replay->pushes++;
    return true;
}

static bool walk(Replay *replay, char letter, int direction)
{
    const ReplaySquare to = beside(replay->walker, direction);
    if (!may_enter(replay, letter, "walks", to) ||
        !is_written(replay, letter, WALKS[direction], "pushes nothing"))
        return false;
    replay->walker = to;
    replay->walks++;
    return true;
}

bool boxes_replay_move(Replay *replay, char letter)
{
    const int direction = direction_of(letter);
    if (direction < 0) {
        snprintf(replay->fault, sizeof replay->fault, "move %zu is not one of nswe or NSWE",
                 next_move(replay));
        return false;
    }
    if (same(beside(replay->walker, direction), replay->box))
        return push(replay, letter, direction);
    return walk(replay, letter, direction);
}

bool boxes_replay_finish(Replay *replay)
{
    if (same(replay->box, replay->target))
        return true;
    snprintf(replay->fault, sizeof replay->fault,
             "the path leaves the box at %d,%d, not on the target at %d,%d", replay->box.row,
             replay->box.col, replay->target.row, replay->target.col);
    return false;
}

bool boxes_replay_path(Replay *replay, const char *path)
{
    for (; *path; path++)
        if (!isspace((unsigned char)*path) && !boxes_replay_move(replay, *path))
            return false;
    return boxes_replay_finish(replay);
}
