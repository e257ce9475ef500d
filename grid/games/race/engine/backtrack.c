/* Reads the tie rule's path out of a history. */
#include "grid/games/race/path_text.h"

#include "grid/games/race/engine/history.h"

static int compare_squares(Square a, Square b)
{
    return a.row != b.row ? a.row - b.row : a.col - b.col;
}

static bool precedes(TrackMove a, TrackMove b)
{
    const int aims =
        compare_squares(race_moved(a.from, a.velocity), race_moved(b.from, b.velocity));
    return (aims ? aims : compare_squares(a.from, b.from)) < 0;
}

static TrackMove min_last_move(const LayerSearch *search)
{
    Finisher finisher = {0};
    race_search_next_finisher(search, &finisher);
    TrackMove min = finisher.move;
    while (race_search_next_finisher(search, &finisher))
        if (precedes(finisher.move, min))
            min = finisher.move;
    return min;
}

typedef struct {
    TrackMove move;
    uint32_t untried; /* of the moves before it */
} Guess;

static Guess guess_at(const History *history, const LayerSearch *search, size_t step,
                      TrackMove move)
{
    return (Guess){
        move, step > 1 ? race_history_moves_before(history, search->track, step - 1, move) : 0};
}

/* Depth first and backward, least square first, so the first chain to reach step 1 is the least.
 * Every move of a kept layer has a chain, so no guess is taken back further than that. */
const char *race_backtrack_path(const History *history, const LayerSearch *search)
{
    const size_t steps = search->steps;
    Guess *guesses = arena_alloc(search->arena, steps + 1, sizeof *guesses);
    const RacePath path = {arena_alloc(search->arena, steps, sizeof(Square)), steps};
    if (!guesses || !path.squares)
        return NULL;
    guesses[steps] = guess_at(history, search, steps, min_last_move(search));
    for (size_t step = steps; step > 1;) {
        Guess *guess = &guesses[step];
        if (!guess->untried) {
            step++;
            continue;
        }
        const TrackMove before = move_before(guess->move, lowest_bit(guess->untried));
        guess->untried &= guess->untried - 1;
        step--;
        guesses[step] = guess_at(history, search, step, before);
    }
    for (size_t step = 1; step <= steps; step++)
        path.squares[step - 1] = race_moved(guesses[step].move.from, guesses[step].move.velocity);
    return race_path_text(path, search->arena);
}
