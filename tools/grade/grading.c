#include "tools/grade/grading.h"

#include "tools/grade/report.h"

typedef struct {
    const Exam *exam;
    size_t counts[MARKS];
    Diagnosis diagnosis;
} Sitting;

/* The program's output is let go at once, since results wait in a queue. */
typedef struct {
    Mark mark;
    Claim claim;
    Buffer report;
} Result;

static bool examine(void *context, Puzzle *puzzle, void *out, Arena *arena, Error *error)
{
    const Sitting *sitting = context;
    Result *result = out;
    Attempt attempt;
    const bool ok = attempt_make(sitting->exam, puzzle, arena, &attempt, error);
    if (ok) {
        *result = (Result){.mark = attempt.mark, .claim = attempt.claim};
        report_attempt(sitting->exam, puzzle, &attempt, &result->report);
    }
    attempt_free(&attempt);
    return ok;
}

static bool record(void *context, Puzzle *puzzle, void *out, Error *error)
{
    Sitting *sitting = context;
    const Result *result = out;
    sitting->counts[result->mark]++;
    if (result->mark == MARK_RIGHT || result->mark == MARK_WRONG)
        diagnosis_record(&sitting->diagnosis, puzzle->number, &result->claim);
    return program_write_text(&result->report, error);
}

static void discard(void *out)
{
    Result *result = out;
    buffer_free(&result->report);
}

/* Programs that had to share a core would be too slow under one -j and not under another. */
static bool examine_all(Sitting *sitting, const Problem *problem, Invocation invocation,
                        Error *error)
{
    problem_warn_of_rules(&problem->survey);
    invocation.threads = MIN(invocation.threads, invocation.cores);
    const Filter filter = {sizeof(Result), sitting, .work = examine, .emit = record,
                           .discard = discard};
    return problem_filter(problem, &invocation, &filter, error);
}

static bool conclude(Sitting *sitting, const Problem *problem, const Invocation *invocation,
                     Error *error)
{
    const Exam *exam = sitting->exam;
    if (exam->format == REPORT_CSV && !exam->summary)
        return true;
    if (sitting->counts[MARK_WRONG] &&
        !diagnosis_make(&sitting->diagnosis, problem, invocation, error))
        return false;
    Buffer text = {0};
    report_total(exam, sitting->counts, &sitting->diagnosis, &text);
    const bool ok = program_write_text(&text, error);
    buffer_free(&text);
    return ok;
}

bool exam_hold(const Exam *exam, const Invocation *invocation, Status *status, Error *error)
{
    Problem problem;
    Sitting sitting = {.exam = exam};
    const bool ok = problem_load(&problem, invocation, &exam->set, 1, status, error) &&
                    diagnosis_start(&sitting.diagnosis, &problem.survey, error) &&
                    examine_all(&sitting, &problem, *invocation, error) &&
                    conclude(&sitting, &problem, invocation, error);
    if (sitting.counts[MARK_RIGHT] < problem.survey.count)
        *status = STATUS_UNMET;
    diagnosis_free(&sitting.diagnosis);
    problem_free(&problem);
    return ok;
}
