#include "tools/grade/grading.h"

#include "tools/grade/report.h"

typedef struct {
    const GradeOptions *options;
    size_t counts[MARKS];
    Diagnosis diagnosis;
} Sitting;

/* The program's output is let go at once, since results wait in a queue. */
typedef struct {
    Grade mark;
    Claim claim;
    Buffer report;
} GradedPuzzle;

static bool examine(void *context, Puzzle *puzzle, void *out, Arena *arena, Error *error)
{
    const Sitting *sitting = context;
    GradedPuzzle *result = out;
    Attempt attempt;
    const bool ok = attempt_make(sitting->options, puzzle, arena, &attempt, error);
    if (ok) {
        *result = (GradedPuzzle){.mark = attempt.mark, .claim = attempt.claim};
        report_attempt(sitting->options, puzzle, &attempt, &result->report);
    }
    attempt_free(&attempt);
    return ok;
}

static bool record(void *context, Puzzle *puzzle, void *out, Error *error)
{
    Sitting *sitting = context;
    const GradedPuzzle *result = out;
    sitting->counts[result->mark]++;
    if (result->mark == MARK_RIGHT || result->mark == MARK_WRONG)
        diagnosis_record(&sitting->diagnosis, puzzle->number, &result->claim);
    return console_write_text(&result->report, error);
}

static void discard(void *out)
{
    GradedPuzzle *result = out;
    buffer_free(&result->report);
}

/* Programs that had to share a core would be too slow under one -j and not under another. */
static bool examine_all(Sitting *sitting, const SolvedSet *set, Invocation invocation, Error *error)
{
    solved_set_warn_of_rules(&set->summary);
    invocation.threads = MIN(invocation.threads, invocation.cores);
    const Filter filter = {sizeof(GradedPuzzle), sitting, .work = examine, .emit = record,
                           .discard = discard};
    return solved_set_filter(set, &invocation, &filter, error);
}

static bool conclude(Sitting *sitting, const SolvedSet *set, const Invocation *invocation,
                     Error *error)
{
    const GradeOptions *options = sitting->options;
    if (options->format == REPORT_CSV && !options->summary)
        return true;
    if (sitting->counts[MARK_WRONG] && !diagnosis_make(&sitting->diagnosis, set, invocation, error))
        return false;
    Buffer text = {0};
    report_total(options, sitting->counts, &sitting->diagnosis, &text);
    const bool ok = console_write_text(&text, error);
    buffer_free(&text);
    return ok;
}

bool grading_run(const GradeOptions *options, const Invocation *invocation, Status *status,
                 Error *error)
{
    SolvedSet set;
    Sitting sitting = {.options = options};
    const bool ok = solved_set_load(&set, invocation, &options->set, 1, status, error) &&
                    diagnosis_start(&sitting.diagnosis, &set.summary, error) &&
                    examine_all(&sitting, &set, *invocation, error) &&
                    conclude(&sitting, &set, invocation, error);
    if (sitting.counts[MARK_RIGHT] < set.summary.count)
        *status = STATUS_UNMET;
    diagnosis_free(&sitting.diagnosis);
    solved_set_free(&set);
    return ok;
}
