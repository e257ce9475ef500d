/* One puzzle of a set, and the notes that hold its rules and its answer. */
#ifndef GRID_MODEL_PUZZLE_H
#define GRID_MODEL_PUZZLE_H

#include "grid/base/buffer.h"
#include "grid/model/game.h"
#include "grid/model/grid.h"
#include "grid/model/notes.h"

/* Searches read only `grid` and `rules`. */
struct Puzzle {
    const Game *game;
    Grid grid;
    Rules rules;
    Notes notes;
    Location location; /* where it begins in its file */
    size_t number;     /* its position in the whole input, from 1 */
};

void puzzle_free(Puzzle *puzzle);

/* Where the note with this key was read, or failing that, where the puzzle was. */
Location puzzle_note_location(const Puzzle *puzzle, const char *key);

/* Makes the notes say what `rules` says, leaving out the defaults. */
bool puzzle_note_rules(Puzzle *puzzle, Error *error);

/* Changes the rules and their notes, and drops the notes that described the old game. */
bool puzzle_set_rules(Puzzle *puzzle, Rules rules, Error *error);

/* The rating that a text spells, from 1 to MAX_RATING; or 0. */
enum { MAX_RATING = 5 };
int rating_parse(const char *text);

/* The rating in the notes, or 0. A `rating` note with any other text is the user's own. */
int puzzle_rating(const Puzzle *puzzle);
void puzzle_drop_rating(Puzzle *puzzle);

/* Runs the fast engine, and replaces the notes of the answer, the path and, if asked, the count. */
bool puzzle_solve(Puzzle *puzzle, bool count, Arena *arena, Error *error);

/* Likewise. If no path is asked for, its note is removed. */
bool puzzle_solve_with(Puzzle *puzzle, SolveOptions options, Arena *arena, Error *error);

/* Whether the notes claim an answer. */
bool puzzle_is_solved(const Puzzle *puzzle);

/* The answer that the notes claim; an error, with its place, if it is missing or malformed. */
bool puzzle_answer(const Puzzle *puzzle, Answer *answer, Error *error);

/* A count as the `solutions` note writes it. */
enum { COUNT_TEXT_SIZE = 24 };
void count_format(uint64_t count, char text[COUNT_TEXT_SIZE]);

/* Appends "15 steps", "1 push and 22 walks" or "impossible". */
void answer_describe(const Game *game, Answer answer, Buffer *out);

#endif
