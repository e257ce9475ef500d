#include "grid/games/race/engine/backtrack.h"

#include "grid/games/race/path_text.h"

static TrackMove min_last_move(const LayerSearch *search)
{
    Finisher finisher = {0};
    race_search_next_finisher(search, &finisher);
    TrackMove min = finisher.move;
    while (race_search_next_finisher(search, &finisher))
        if (move_precedes(finisher.move, min))
            min = finisher.move;
    return min;
}

typedef struct {
    TrackMove move;
    int tried; /* how many of the moves before it */
} Guess;

/* Depth first and backward, least square first, so the first chain to reach step 1 is the least.
 * Every move of a kept layer has a chain, so no guess is taken back further than that. */
const char *race_backtrack_path(const History *history, const LayerSearch *search)
{
    const size_t steps = search->steps;
    Guess *guesses = arena_alloc(search->arena, steps + 1, sizeof *guesses);
    const RacePath path = {arena_alloc(search->arena, steps, sizeof(Square)), steps};
    if (!guesses || !path.squares)
        return NULL;
    guesses[steps] = (Guess){min_last_move(search), 0};
    for (size_t step = steps; step > 1;) {
        Guess *guess = &guesses[step];
        if (guess->tried == PREDECESSORS) {
            step++;
            continue;
        }
        const TrackMove before = move_before(guess->move, guess->tried++);
        LayerReader reader = {search->track, .layer = &history->layers[step - 1]};
        if (layer_reader_has(&reader, before))
            guesses[--step] = (Guess){before, 0};
    }
    for (size_t step = 1; step <= steps; step++)
        path.squares[step - 1] = race_moved(guesses[step].move.from, guesses[step].move.velocity);
    return race_path_text(path, search->arena);
}
