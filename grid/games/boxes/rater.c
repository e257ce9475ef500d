/* The players of Pushing Boxes choose among pushes, each with the walk that leads to it, and judge
 * by the box's distance from the target across the floor. The longer the way round the box, the
 * likelier they are to overlook it. */
#include "grid/model/rater.h"

#include "grid/games/boxes/boxes.h"

enum {
    OBVIOUS_WALKS = 4,    /* from one side of the box to the opposite one, on open floor */
    HALF_SEEN_WALKS = 24, /* with so many more, a push is overlooked half of the time */
};

/* For the walker's search: an entry of its queue, and a mark for one square. */
typedef struct {
    Square queued;
    uint32_t walks;
    bool reached;
} Scratch;

static Square piece(State state)
{
    return state.box;
}

static bool is_floor(const Grid *grid, Square square)
{
    return grid_contains(grid, square) && grid_at(grid, square) != BOXES_WALL;
}

static int step_length(const Puzzle *puzzle, Square from, Square to)
{
    const bool straight = from.row == to.row || from.col == to.col;
    return straight && is_floor(&puzzle->grid, from) ? RATER_SQUARE : 0;
}

static uint8_t visibility(uint32_t walks)
{
    const uint32_t more = MAX(walks, OBVIOUS_WALKS) - OBVIOUS_WALKS;
    return (uint8_t)MAX(RATER_OBVIOUS * HALF_SEEN_WALKS / (HALF_SEEN_WALKS + more), 1);
}

/* How many pushes there would be if the walker could stand anywhere. */
static size_t max_pushes(const Grid *grid, Square box)
{
    const bool vertical = is_floor(grid, (Square){box.row - 1, box.col}) &&
                          is_floor(grid, (Square){box.row + 1, box.col});
    const bool horizontal = is_floor(grid, (Square){box.row, box.col - 1}) &&
                            is_floor(grid, (Square){box.row, box.col + 1});
    return 2 * ((size_t)vertical + (size_t)horizontal);
}

/* Walks are counted from where the walker first gets to the box. */
static size_t choices_from(const Puzzle *puzzle, State state, void *memory,
                           Choice choices[MAX_MOVES])
{
    const Grid *grid = &puzzle->grid;
    const size_t max_count = max_pushes(grid, state.box);
    Scratch *scratch = memory;
    size_t count = 0, tail = 1;
    uint32_t to_box = UINT32_MAX;
    scratch[0].queued = state.player;
    scratch[0].walks = 0;
    scratch[grid_index(grid, state.player)].reached = true;
    for (size_t head = 0; head < tail && count < max_count; head++) {
        const uint32_t walks = scratch[head].walks;
        Move moves[MAX_MOVES];
        state.player = scratch[head].queued;
        for (size_t i = 0, tried = boxes_moves.from(puzzle, state, moves); i < tried; i++) {
            const Move *move = &moves[i];
            if (move->costs[BOXES_PUSHES]) {
                to_box = MIN(to_box, walks);
                if (move->legal)
                    choices[count++] = (Choice){move->to, visibility(walks - to_box)};
            } else if (move->legal && !scratch[grid_index(grid, move->aim)].reached) {
                scratch[grid_index(grid, move->aim)].reached = true;
                scratch[tail].queued = move->aim;
                scratch[tail++].walks = walks + 1;
            }
        }
    }
    while (tail)
        scratch[grid_index(grid, scratch[--tail].queued)].reached = false;
    return count;
}

static int tolerance(Rules rules)
{
    (void)rules;
    return RATER_SQUARE / 2;
}

const Rater boxes_rater = {
    .piece = piece,
    .step_length = step_length,
    .choices = choices_from,
    .scratch_per_square = sizeof(Scratch),
    .tolerance = tolerance,
    .min_length = 6,
};
