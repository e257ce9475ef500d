/* Racetrack as states and moves. Standing on the start is the first step. */
#include "grid/model/moves.h"

#include <stdio.h>

#include "grid/games/race/rules.h"

enum { ACCELERATIONS = 9 };

static bool next_start(const Puzzle *puzzle, size_t *cursor, Move *start)
{
    const Grid *grid = &puzzle->grid;
    for (; *cursor < grid_area(grid); ++*cursor) {
        if (grid->squares[*cursor] != RACE_START)
            continue;
        const Square square = grid_square(grid, (*cursor)++);
        *start = (Move){.to.player = square, .aim = square, .legal = true, .costs = {1}};
        return true;
    }
    return false;
}

/* In reading order of the squares that they aim at. */
static size_t moves_from(const Puzzle *puzzle, State state, Move moves[MAX_MOVES])
{
    for (int i = 0; i < ACCELERATIONS; i++) {
        const Velocity velocity = {state.velocity.row + i / 3 - 1, state.velocity.col + i % 3 - 1};
        const RaceMove move = race_move(&puzzle->grid, puzzle->rules, state.player, velocity);
        moves[i] = (Move){.to = {move.square, .velocity = {velocity.row, velocity.col}},
                          .aim = race_moved(state.player, velocity),
                          .legal = move.outcome == MOVE_LANDS || move.outcome == MOVE_FINISHES,
                          .choice = (uint8_t)i,
                          .costs = {1}};
    }
    return ACCELERATIONS;
}

static bool is_goal(const Puzzle *puzzle, State state)
{
    return grid_at(&puzzle->grid, state.player) == RACE_FINISH;
}

static void spell(const Move *move, char text[MOVE_TEXT_SIZE])
{
    snprintf(text, MOVE_TEXT_SIZE, "%d,%d", move->aim.row, move->aim.col);
}

const Moves race_moves = {next_start, moves_from, is_goal, spell, " "};
