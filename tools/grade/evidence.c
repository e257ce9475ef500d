#include "tools/grade/evidence.h"

#include <assert.h>

/* A program's order of moves need not be one that is tried, so one puzzle may go against the
 * mistake for every so many that speak for it. */
enum { FAILURES_PER_EXCEPTION = 5 };

/* How the mistake did on one puzzle, over all its orders. */
typedef struct {
    bool always_fooled, ever_wrong, ever_wrong_first, matched;
    uint64_t differing;
} Record;

static bool first_cost_differs(Answer a, Answer b)
{
    return a.solvable != b.solvable || a.costs[0] != b.costs[0];
}

static bool could_claim(const Mistake *mistake, const Claim *claim)
{
    return claim->kind == CLAIM_ILLEGAL ? claim->excuse == mistake : claim->kind != CLAIM_NONE;
}

static bool matches(const Judge *judge, const Mistake *mistake, const Claim *claim, Answer played)
{
    return could_claim(mistake, claim) &&
           (answer_compare(claim->answer, played) == 0 ||
            (judge->ties && judge->ties(mistake, claim->answer, played)));
}

static bool play_orders(const Puzzle *puzzle, const Mistake *mistake, const Claim *claim,
                        Answer right, Arena *arena, Record *record)
{
    assert(mistake->orders < 64);
    *record = (Record){.always_fooled = true};
    for (size_t order = 0; order < mistake->orders; order++) {
        const ArenaMark mark = arena_mark(arena);
        Answer played;
        const bool ok = puzzle->game->mistakes->play(puzzle, mistake, order, arena, &played);
        arena_release(arena, mark);
        if (!ok)
            return false;
        const bool same = matches(puzzle->game->judge, mistake, claim, played);
        record->always_fooled &= mistake_shows(mistake, played, right);
        record->ever_wrong |= answer_compare(played, right) != 0;
        record->ever_wrong_first |= first_cost_differs(played, right);
        record->matched |= same;
        record->differing |= (uint64_t)!same << order;
    }
    return true;
}

bool evidence_gather(const Puzzle *puzzle, const Mistake *mistake, const Claim *claim, Answer right,
                     Arena *arena, Evidence *evidence)
{
    Record record;
    if (!play_orders(puzzle, mistake, claim, right, arena, &record))
        return false;
    const bool wrong = !claim_is_right(claim, right);
    const bool explained =
        first_cost_differs(claim->answer, right) ? record.ever_wrong_first : record.ever_wrong;
    /* An order of moves can hide a way, but cannot make a better one. */
    const bool too_good = answer_compare(claim->answer, right) < 0 && !record.matched;
    *evidence = (Evidence){
        .wrong = wrong,
        .ways = claim->answer.solvable,
        .matched = wrong && record.matched,
        .unexplained = wrong && !explained,
        .escaped = record.always_fooled && !mistake_shows(mistake, claim->answer, right),
        .refuting = !could_claim(mistake, claim) || too_good,
        .differing = record.differing,
        .example = puzzle->number,
        .example_area = grid_area(&puzzle->grid),
    };
    return true;
}

void evidence_add(Evidence *total, const Evidence *more)
{
    if (more->matched && (!total->matched || more->example_area < total->example_area)) {
        total->example = more->example;
        total->example_area = more->example_area;
    }
    total->wrong += more->wrong;
    total->ways += more->ways;
    total->matched += more->matched;
    total->unexplained += more->unexplained;
    total->escaped += more->escaped;
    total->refuting += more->refuting;
    total->differing |= more->differing;
}

Fit evidence_fit(const Evidence *evidence, const Mistake *mistake)
{
    /* Any broken program may call everything impossible, so that points to nothing. */
    if (evidence->wrong == 0 || evidence->ways == 0 || evidence->refuting)
        return FIT_NONE;
    if (evidence->differing != (UINT64_C(1) << mistake->orders) - 1)
        return mistake->orders == 1 ? FIT_EXACT : FIT_ORDER;
    if (mistake->orders == 1)
        return FIT_NONE;
    const size_t exceptions = evidence->unexplained + evidence->escaped;
    const bool fits = 2 * evidence->matched > evidence->wrong &&
                      exceptions * FAILURES_PER_EXCEPTION <= evidence->matched;
    return fits ? FIT_FAILURES : FIT_NONE;
}
