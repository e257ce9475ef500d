#include "grid/race/rules.h"

#include <stdlib.h>

/* Reaching speed v from rest covers 1 + 2 + ... + v squares. */
int race_top_speed(int length)
{
    int speed = 0;
    while ((speed + 1) * (speed + 2) / 2 < length)
        speed++;
    return speed;
}

/* After i row borders and j column borders, the next ones lie (2i + 1) / 2|row| and
 * (2j + 1) / 2|col| of the way along. `lead` is their difference, with the fractions cleared. */
RaceLine race_line(Square from, Velocity velocity)
{
    return (RaceLine){.at = from,
                      .end = race_moved(from, velocity),
                      .velocity = velocity,
                      .lead = abs(velocity.col) - abs(velocity.row)};
}

bool race_line_advance(RaceLine *line)
{
    if (square_equal(line->at, line->end))
        return false;
    const Square before = line->at;
    const int lead = line->lead;
    if (lead <= 0) {
        line->at.row += line->velocity.row > 0 ? 1 : -1;
        line->lead += 2 * abs(line->velocity.col);
    }
    if (lead >= 0) {
        line->at.col += line->velocity.col > 0 ? 1 : -1;
        line->lead -= 2 * abs(line->velocity.row);
    }
    line->by_corner = lead == 0;
    line->touched[0] = (Square){before.row, line->at.col};
    line->touched[1] = (Square){line->at.row, before.col};
    return true;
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
