#include "grid/games/race/rules.h"

/* Reaching speed v from rest covers 1 + 2 + ... + v squares. */
int race_top_speed(int length)
{
    int speed = 0;
    while ((speed + 1) * (speed + 2) / 2 < length)
        speed++;
    return speed;
}

static RaceMove enter(const Grid *grid, Square square)
{
    switch (race_symbol(grid, square)) {
    case RACE_OFF_ROAD:
        return (RaceMove){MOVE_CRASHES, square};
    case RACE_FINISH:
        return (RaceMove){MOVE_FINISHES, square};
    default:
        return (RaceMove){MOVE_LANDS, square};
    }
}

static bool squeezes(const Grid *grid, const RaceLine *line)
{
    return line->by_corner && race_symbol(grid, line->touched[0]) == RACE_OFF_ROAD &&
           race_symbol(grid, line->touched[1]) == RACE_OFF_ROAD;
}

static RaceMove drive(const Grid *grid, Square from, Velocity velocity)
{
    RaceMove move = {MOVE_LANDS, from};
    RaceLine line = race_line(from, velocity);
    while (move.outcome == MOVE_LANDS && race_line_advance(&line)) {
        move = enter(grid, line.at);
        if (move.outcome != MOVE_CRASHES && squeezes(grid, &line))
            move.outcome = MOVE_SQUEEZES;
    }
    return move;
}

RaceMove race_move(const Grid *grid, Rules rules, Square from, Velocity velocity)
{
    const int cap = rules.values[RACE_MAX_SPEED];
    if (cap && (abs(velocity.row) > cap || abs(velocity.col) > cap))
        return (RaceMove){MOVE_TOO_FAST, from};
    if (race_is_car(rules))
        return drive(grid, from, velocity);
    return enter(grid, race_moved(from, velocity));
}
