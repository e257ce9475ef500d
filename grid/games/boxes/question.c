#include "grid/games/boxes/question.h"

#include "grid/io/writer.h"

void boxes_write_question(const Puzzle *puzzle, Buffer *out)
{
    buffer_puts(out,
                "Solve this Pushing Boxes puzzle. In the grid, # is a wall, . is floor, S is you, "
                "B is the box, and T is the target; + is you on the target, and * is the box on "
                "the target. Everything outside the grid is wall.\n\n"
                "Each move takes you one square north (up), south (down), west (left) or east "
                "(right), never into a wall. A move into the box is a push: the box slides one "
                "square in the same direction, which must not be a wall. Any other move is a "
                "walk. You cannot pull the box. The target is floor, for you and for the box.\n\n");
    writer_quoted_grid(&puzzle->grid, out);
    buffer_puts(out, "Bring the box to the target with the fewest pushes, and among such paths "
                     "with the fewest walks. Reply with only your moves, one letter each, with no "
                     "spaces: n, s, w or e for a walk, and N, S, W or E for a push. For the "
                     "one-row grid \"TB..S\", the reply would be: wwW\n"
                     "If it cannot be done, reply with only the word: impossible");
}
