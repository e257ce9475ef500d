/* Pushing Boxes as states and moves. A move is a walk, or a push if the box is in the way. */
#include "grid/model/moves.h"

#include "grid/games/boxes/boxes.h"

/* In the order of the tie rule. */
static const Square STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static bool next_start(const Puzzle *puzzle, size_t *cursor, Move *start)
{
    const Grid *grid = &puzzle->grid;
    if (*cursor)
        return false;
    *start = (Move){.legal = true};
    for (; *cursor < grid_area(grid); ++*cursor) {
        const char symbol = grid->squares[*cursor];
        if (symbol == BOXES_WALKER || symbol == BOXES_WALKER_ON_TARGET)
            start->aim = start->to.player = grid_square(grid, *cursor);
        if (symbol == BOXES_BOX || symbol == BOXES_BOX_ON_TARGET)
            start->to.box = grid_square(grid, *cursor);
    }
    return true;
}

static bool is_floor(const Grid *grid, Square square)
{
    return grid_contains(grid, square) && grid_at(grid, square) != BOXES_WALL;
}

static Square moved(Square square, Square step)
{
    return (Square){square.row + step.row, square.col + step.col};
}

static size_t moves_from(const Puzzle *puzzle, State state, Move moves[MAX_MOVES])
{
    for (size_t i = 0; i < LENGTH(STEPS); i++) {
        const Square walker = moved(state.player, STEPS[i]);
        const bool pushes = square_equal(walker, state.box);
        const Square box = pushes ? moved(walker, STEPS[i]) : state.box;
        moves[i] = (Move){.to = {walker, .box = box},
                          .aim = walker,
                          .legal = is_floor(&puzzle->grid, pushes ? box : walker),
                          .choice = (uint8_t)i,
                          .costs = {[BOXES_PUSHES] = pushes, [BOXES_WALKS] = !pushes}};
    }
    return LENGTH(STEPS);
}

static bool is_goal(const Puzzle *puzzle, State state)
{
    const char symbol = grid_at(&puzzle->grid, state.box);
    return symbol == BOXES_TARGET || symbol == BOXES_WALKER_ON_TARGET ||
           symbol == BOXES_BOX_ON_TARGET;
}

static void spell(const Move *move, char text[MOVE_TEXT_SIZE])
{
    text[0] = text[1] = '\0';
    if (move->costs[BOXES_PUSHES])
        text[0] = "NSWE"[move->choice];
    if (move->costs[BOXES_WALKS])
        text[0] = "nswe"[move->choice];
}

const Moves boxes_moves = {next_start, moves_from, is_goal, spell, ""};
