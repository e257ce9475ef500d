#include "grid/model/mistake.h"

#include <string.h>

#include "grid/model/puzzle.h"

const Mistake *mistake_named(const Game *game, const char *name)
{
    for (size_t i = 0; i < game->mistakes->count; i++)
        if (strcmp(game->mistakes->items[i].name, name) == 0)
            return &game->mistakes->items[i];
    return NULL;
}

bool mistake_applies(const Mistake *mistake, Rules rules)
{
    return !mistake->harmless || !mistake->harmless(rules);
}

bool mistake_shows(const Mistake *mistake, Answer wrong, Answer right)
{
    if (mistake->sign == SIGN_WORSE)
        return answer_compare(wrong, right) > 0;
    if (mistake->sign == SIGN_FIRST_COST && wrong.solvable && right.solvable)
        return wrong.costs[0] != right.costs[0];
    return answer_compare(wrong, right) != 0;
}

bool mistake_is_trapped(const Puzzle *puzzle, const Mistake *mistake, Answer right, Arena *arena,
                        bool *trapped)
{
    *trapped = true;
    for (size_t order = 0; order < mistake->orders && *trapped; order++) {
        const ArenaMark mark = arena_mark(arena);
        Answer wrong;
        const bool played = puzzle->game->mistakes->play(puzzle, mistake, order, arena, &wrong);
        arena_release(arena, mark);
        if (!played)
            return false;
        *trapped = mistake_shows(mistake, wrong, right);
    }
    return true;
}
