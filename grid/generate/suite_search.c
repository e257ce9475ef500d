/* A hill climb with restarts. Each candidate is solved rightly, and then by each of the case's
 * wrong solvers; its score is how many of those it exposes. Among equals the longer answer wins,
 * since a puzzle with little slack is nearer to exposing one more. */
#include "grid/generate/suite_search.h"

#include <string.h>

#include "grid/generate/suite_draft.h"

typedef struct {
    int exposed; /* -1 if the puzzle is of no use */
    uint64_t measure;
} Merit;

static const Merit useless = {-1, 0};

static bool is_better(Merit a, Merit b)
{
    return a.exposed != b.exposed ? a.exposed > b.exposed : a.measure > b.measure;
}

/* Gives up as soon as the puzzle cannot match `rival`. */
static Merit assess(Draft *draft, Merit rival)
{
    const SuiteCase *suite_case = draft->suite_case;
    const Answer right = draft_answer(draft, &draft->puzzle.grid);
    if (suite_case->want == (right.solvable ? WANT_IMPOSSIBLE : WANT_SOLVABLE))
        return useless;
    const Faults *faults = &suite_case->faults;
    int exposed = faults->count;
    for (int i = 0; i < faults->count; i++) {
        exposed -= answer_compare(faults->play(draft, faults->first + i), right) == 0;
        if (exposed < rival.exposed)
            return useless;
    }
    return (Merit){
        exposed, (suite_case->measure ? suite_case->measure : suite_measure_length)(draft, right)};
}

static Merit try_candidate(Draft *draft, bool afresh, Merit rival)
{
    const ArenaMark mark = arena_mark(draft->arena);
    draft->work += grid_area(&draft->puzzle.grid);
    if (!afresh)
        draft_edit(draft);
    const bool valid = !afresh || draft->suite_case->sketch(draft);
    const Merit merit = valid && !draft->out_of_memory ? assess(draft, rival) : useless;
    arena_release(draft->arena, mark);
    return merit;
}

static bool is_finished(const Draft *draft, Merit best)
{
    const SuiteCase *suite_case = draft->suite_case;
    return draft->out_of_memory || draft->work > UINT64_C(1000) * suite_case->effort ||
           (best.exposed == suite_case->faults.count && !suite_case->measure);
}

bool suite_search(Draft *draft)
{
    const SuiteCase *suite_case = draft->suite_case;
    char *squares = draft->puzzle.grid.squares;
    const size_t area = grid_area(&draft->puzzle.grid);
    char *kept_squares = draft_alloc(draft, area, 1), *best_squares = draft_alloc(draft, area, 1);
    if (!kept_squares || !best_squares)
        return false;
    Merit kept = useless, best = useless;
    for (unsigned idle = 0; !is_finished(draft, best);) {
        const bool afresh = kept.exposed < 0 || idle >= suite_case->patience;
        if (afresh)
            kept = useless;
        const Merit merit = try_candidate(draft, afresh, kept);
        idle = is_better(merit, kept) ? 0 : idle + 1;
        if (is_better(merit, best)) {
            best = merit;
            memcpy(best_squares, squares, area);
        }
        if (is_better(kept, merit)) {
            memcpy(squares, kept_squares, area);
        } else {
            kept = merit;
            memcpy(kept_squares, squares, area);
        }
    }
    memcpy(squares, best_squares, area);
    return best.exposed >= MIN(suite_case->faults.count, 1);
}
