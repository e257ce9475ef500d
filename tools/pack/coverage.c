#include "tools/pack/coverage.h"

#include <assert.h>

#include "grid/cli/solved_set.h"

bool coverage_find_catches(const Puzzle *puzzle, Arena *arena, Catches *catches, Error *error)
{
    const Mistakes *mistakes = puzzle->game->mistakes;
    assert(mistakes->count <= MAX_MISTAKES);
    Answer right;
    bool small;
    if (!puzzle_answer(puzzle, &right, error) ||
        !solved_set_is_textbook_size(puzzle, arena, &small, error))
        return false;
    *catches = (Catches){.tried = small};
    for (size_t i = 0; small && i < mistakes->count; i++) {
        bool trapped = false;
        if (mistake_applies(&mistakes->items[i], puzzle->rules) &&
            !mistake_is_trapped(puzzle, &mistakes->items[i], right, arena, &trapped))
            return FAIL_MEMORY(error);
        catches->caught |= (uint32_t)trapped << i;
    }
    return true;
}

void coverage_name_catches(const Game *game, Catches catches, Buffer *out)
{
    const char *space = "";
    for (size_t i = 0; i < game->mistakes->count; i++) {
        if (catches.caught >> i & 1) {
            buffer_printf(out, "%s%s", space, game->mistakes->items[i].name);
            space = " ";
        }
    }
    if (!catches.tried)
        buffer_printf(out, "%s(not tried)", space);
}

void coverage_add(Coverage *coverage, Catches catches)
{
    for (size_t i = 0; i < MAX_MISTAKES; i++)
        coverage->tests[i] += catches.caught >> i & 1;
    coverage->untried += !catches.tried;
}

void coverage_describe(const Coverage *coverage, const SetSummary *summary, Buffer *out)
{
    const Mistakes *mistakes = summary->game->mistakes;
    for (size_t i = 0; i < mistakes->count; i++)
        if (coverage->tests[i])
            buffer_printf(out, "%6zu %s %s\n", coverage->tests[i],
                          coverage->tests[i] == 1 ? "catches" : "catch  ", mistakes->items[i].name);
}

static void warn_of_gap(const Coverage *coverage, const SetSummary *summary, const Mistake *mistake)
{
    Buffer advice = {0};
    if (mistake->has_trap) {
        buffer_puts(&advice, "; add one from: ");
        solved_set_trap_command(summary, mistake, &advice);
    }
    console_say((Location){0}, "warning: no test %s %s%s",
                coverage->untried ? "is known to catch" : "catches", mistake->name,
                buffer_text(&advice));
    buffer_free(&advice);
}

void coverage_warn(const Coverage *coverage, const SetSummary *summary)
{
    if (coverage->untried)
        console_say(
            (Location){0},
            "warning: %zu of the tests %s too large for a textbook search or for "
            "--max-memory: the mistakes were not tried there, and right solvers may be too slow",
            coverage->untried, coverage->untried == 1 ? "is" : "are");
    const Mistakes *mistakes = summary->game->mistakes;
    for (size_t i = 0; i < mistakes->count; i++)
        if (!coverage->tests[i] && mistake_applies(&mistakes->items[i], summary->rules))
            warn_of_gap(coverage, summary, &mistakes->items[i]);
}
