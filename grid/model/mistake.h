/* The mistakes that solvers typically make, which gen sets traps for and grade recognises. */
#ifndef GRID_MODEL_MISTAKE_H
#define GRID_MODEL_MISTAKE_H

#include "grid/model/game.h"

/* How a wrong solver's answer must differ from the right one for a puzzle to be its trap. */
typedef enum { SIGN_ANY_COST, SIGN_FIRST_COST, SIGN_WORSE } Sign;

typedef struct {
    const char *name;
    const char *sentence; /* completes "a search that ...", with no full stop */
    size_t orders;        /* of moves that are tried; 1 if the answer does not depend on it */
    Sign sign;
    bool has_trap; /* false if every puzzle shows it */

    /* Why this is no mistake under these rules, or NULL if it is one. NULL: it always is. */
    const char *(*harmless)(Rules rules);
} Mistake;

struct Mistakes {
    const Mistake *items;
    size_t count;

    /* The answer of a solver with this mistake that tries its moves in the given order, from 0.
     * False if the arena ran out. Seeds depend on these answers, so they may never change. */
    bool (*play)(const Puzzle *puzzle, const Mistake *mistake, size_t order, Arena *arena,
                 Answer *answer);
};

const Mistake *mistake_named(const Game *game, const char *name);
bool mistake_applies(const Mistake *mistake, Rules rules);

/* Whether an answer differs from the right one as this mistake's sign says. */
bool mistake_shows(const Mistake *mistake, Answer wrong, Answer right);

/* Whether the puzzle is a trap for the mistake in every order. False if the arena ran out. */
bool mistake_is_trapped(const Puzzle *puzzle, const Mistake *mistake, Answer right, Arena *arena,
                        bool *trapped);

#endif
