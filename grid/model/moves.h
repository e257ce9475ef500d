/* A game's rules as states and moves: the one statement of them, on which the reference solvers,
 * the ratings and the frames are built. The fast engines do not use it. */
#ifndef GRID_MODEL_MOVES_H
#define GRID_MODEL_MOVES_H

#include "grid/model/puzzle.h"

enum { MAX_MOVES = 9, MOVE_TEXT_SIZE = 24 };

/* All that changes during play. */
typedef struct {
    Square player; /* the racer, or the walker */
    union {
        Square velocity; /* in squares for each step */
        Square box;
        Square rest; /* whichever it is, for code that knows no game */
    };
} State;

typedef struct {
    State to;   /* if the move is legal */
    Square aim; /* where the player heads; a car stops short of that on entering an F */
    bool legal;
    uint8_t choice; /* its position among the moves from its state */
    uint8_t costs[MAX_COSTS];
} Move;

struct Moves {
    /* Gives the starting states in turn, each as the move that puts the player there. `*cursor`
     * begins at 0. False after the last. */
    bool (*next_start)(const Puzzle *puzzle, size_t *cursor, Move *start);

    /* Every move that could be tried from a state, illegal ones too, in a fixed order. Returns how
     * many there are. */
    size_t (*from)(const Puzzle *puzzle, State state, Move moves[MAX_MOVES]);

    bool (*is_goal)(const Puzzle *puzzle, State state);

    /* A move or a start as a path spells it, which may be "". `separator` stands between two. */
    void (*spell)(const Move *move, char text[MOVE_TEXT_SIZE]);
    const char *separator;
};

static inline bool state_equal(State a, State b)
{
    return square_equal(a.player, b.player) && square_equal(a.rest, b.rest);
}

#endif
