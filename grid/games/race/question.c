#include "grid/games/race/question.h"

#include "grid/games/race/race.h"
#include "grid/io/writer.h"

static const char *const move_rules[] = {
    [RACE_JUMP] = "A move may pass over off-road squares, but must land inside the grid and not on "
                  "an O. The race ends when a move lands on an F, at any speed.",
    [RACE_CAR] = "A move follows the straight line between the centres of its two squares. The "
                 "line must not leave the grid, enter an O, or pass through a corner between two "
                 "O squares; a square whose corner it only touches is not entered. The race ends "
                 "as soon as the line enters an F, at any speed, and what lies beyond that F does "
                 "not matter: give the square that the last move aims at, even if it is an O or "
                 "outside the grid.",
};

void race_write_question(const Puzzle *puzzle, Buffer *out)
{
    const int max_speed = puzzle->rules.values[RACE_MAX_SPEED];
    buffer_puts(out,
                "Solve this Racetrack puzzle. In the grid, S is a start, F is a finish, O is "
                "off-road, and a space is road. A square is written row,column, counted from 0,0 "
                "at the top left.\n\n"
                "You begin on any S, with velocity 0,0. Before each move you may change each of "
                "the two components of your velocity by -1, 0 or +1; you then move by the "
                "velocity. ");
    if (max_speed)
        buffer_printf(out, "Each component must stay between -%d and %d. ", max_speed, max_speed);
    buffer_printf(out, "%s\n\n", move_rules[puzzle->rules.values[RACE_RULES]]);
    writer_quoted_grid(&puzzle->grid, out);
    buffer_puts(out, "Find a path with the fewest moves. Reply with only its squares, separated by "
                     "spaces: the S that you begin on, then the square after each move. For the "
                     "one-row grid \"OS F\", the reply would be: 0,1 0,2 0,3\n"
                     "If no F can be reached, reply with only the word: impossible");
}
