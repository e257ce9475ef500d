/* The track is searched to the end, and one of the off-road squares on which the last moves crashed
 * is turned into road. No earlier move hit that square, so it opens no short cut, and the search
 * need only be redone from that step. At a dead end the newest squares are taken back: more of
 * them, the longer there has been no gain. Under `jump` this lays stepping stones, and under `car`
 * a winding lane. */
#include "grid/games/race/suite/grow.h"

#include <string.h>

enum { TRIES_PER_SQUARE = 6, WORK_PER_SQUARE = 50, TRIES_PER_RETREAT = 8 };

/* One of the off-road squares that were first hit after this step, or NULL. Late ones are
 * preferred, and those that suit the pace. */
static const RaceHit *choose_hit(Draft *draft, const RaceSearch *search, Pace pace, int after)
{
    const Grid *grid = &draft->puzzle.grid;
    const RaceHit *chosen = NULL;
    int best = 0;
    for (size_t i = search->hit_count; i-- > 0 && search->hits[i].step > after;) {
        const RaceHit *hit = &search->hits[i];
        if (grid_at(grid, hit->square) != RACE_OFF_ROAD ||
            !race_can_stop(grid, hit->square, hit->velocity))
            continue;
        const int speed = MAX(abs(hit->velocity.row), abs(hit->velocity.col));
        const int luck = random_between(&draft->random, 0, 15);
        const int worth = 8 * hit->step + 6 * (int)pace * speed + luck;
        if (!chosen || worth > best) {
            chosen = hit;
            best = worth;
        }
    }
    return chosen;
}

bool race_grow(Draft *draft, Pace pace, int max_steps, RaceSearch *search)
{
    Grid *grid = &draft->puzzle.grid;
    const size_t area = grid_area(grid);
    RaceHit *paved = draft_alloc(draft, area, sizeof *paved);
    char *best = draft_alloc(draft, area, 1);
    if (!race_search_open(search, draft, RACE_NO_FAULT))
        return false;
    /* A car's move may need several new squares. */
    const bool same_step = race_is_car(draft->puzzle.rules);
    size_t count = 0;
    uint32_t idle = 0;
    int longest = 0;
    const uint64_t work_limit = draft->work + WORK_PER_SQUARE * (uint64_t)area;
    for (size_t tries = 0;
         tries < TRIES_PER_SQUARE * area && draft->work < work_limit && longest < max_steps;
         tries++) {
        const int steps = search->hits[search->hit_count - 1].step;
        idle = steps > longest ? 0 : idle + 1;
        if (steps > longest) {
            longest = steps;
            memcpy(best, grid->squares, area);
        }
        const int after = count ? paved[count - 1].step - same_step : 1;
        const RaceHit *hit = choose_hit(draft, search, pace, after);
        if (hit) {
            paved[count++] = *hit;
            grid_set(grid, hit->square, RACE_ROAD);
            race_search_redo(search, hit->step);
        } else if (count) {
            const size_t retreat = 1 + random_below(&draft->random, 2 + idle / TRIES_PER_RETREAT);
            for (size_t i = 0; i < retreat && count; i++)
                grid_set(grid, paved[--count].square, RACE_OFF_ROAD);
            race_search_redo(search, paved[count].step);
        }
    }
    memcpy(grid->squares, best, area);
    return longest > 1 && race_search_open(search, draft, RACE_NO_FAULT);
}
