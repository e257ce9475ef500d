/* A fix is guessed from the output, and counts only if reading the output again with it gives the
 * right answer. */
#include "tools/grade/form.h"

#include <string.h>

#include "grid/base/number.h"

/* A number from 1 to this is a wrong answer, and any other may be a stand-in for "impossible". */
enum { MAX_PLAUSIBLE_ANSWER = 998 };

static bool is_plausible_answer(const char *word)
{
    uint64_t number;
    return number_parse(word, &number) && number >= 1 && number <= MAX_PLAUSIBLE_ANSWER;
}

static FormFix guess_fix(const Dialect *given, const Judge *judge, const MarkedAnswer *answer,
                         TextSpan printed)
{
    const TextSpan last = dialect_last_answer(given, judge, printed);
    const TextSpan word = judge->numeric && last.size ? last : printed;
    FormFix fix = {.last_number = !given->last_number && word.size < printed.size};
    const bool is_path = answer->claim.kind == CLAIM_ILLEGAL;
    if (answer->right.solvable || is_path || word.size >= sizeof fix.impossible)
        return fix;
    memcpy(fix.impossible, word.start, word.size);
    if (is_plausible_answer(fix.impossible) || dialect_means_impossible(given, judge, word))
        fix.impossible[0] = '\0';
    return fix;
}

bool form_find_fix(const Dialect *given, TestInput input, const Attempt *attempt, size_t index,
                   Arena *arena, FormFix *fix, Error *error)
{
    *fix = (FormFix){0};
    const MarkedAnswer *answer = &attempt->answers[index];
    if (answer->mark != MARK_WRONG || attempt->run.ending != RUN_ENDED)
        return true;
    const Judge *judge = input.puzzles->game->judge;
    const Buffer *output = &attempt->run.output;
    const FormFix guess =
        guess_fix(given, judge, answer, dialect_section(judge, output, index + 1));
    if (!guess.last_number && !*guess.impossible)
        return true;

    const char *const word = guess.impossible;
    Dialect trial = *word ? (Dialect){&word, 1, false} : *given;
    trial.last_number = given->last_number || guess.last_number;
    const ArenaMark mark = arena_mark(arena);
    Claim *claims = arena_zeroed(arena, input.count, sizeof *claims);
    const bool ok =
        claims ? attempt_read(&trial, output, input, arena, claims, error) : FAIL_MEMORY(error);
    if (ok && claim_is_right(&claims[index], answer->right))
        *fix = guess;
    arena_release(arena, mark);
    return ok;
}
