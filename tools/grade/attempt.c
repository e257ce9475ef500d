#include "tools/grade/attempt.h"

#include <signal.h>
#include <sys/wait.h>

#include "grid/cli/solved_set.h"
#include "grid/judge/solver_output.h"
#include "tools/grade/workdir.h"

/* Output may be this much longer than twice the right answer, for white space and detours. */
enum { SPARE_OUTPUT_BYTES = 1 << 20 };

const char *mark_name(Grade mark)
{
    static const char *const names[MARKS] = {"right", "wrong", "crashed", "too slow"};
    return names[mark];
}

/* strsignal is not safe among threads, and its words differ from system to system. */
static void describe_signal(int number, Buffer *out)
{
    static const struct {
        int number;
        const char *name;
    } known[] = {{SIGSEGV, "SIGSEGV, a segmentation fault"},
                 {SIGABRT, "SIGABRT, an abort"},
                 {SIGFPE, "SIGFPE, an arithmetic error"},
                 {SIGBUS, "SIGBUS, a bus error"},
                 {SIGILL, "SIGILL, an illegal instruction"},
                 {SIGKILL, "SIGKILL, perhaps for lack of memory"}};
    buffer_printf(out, "killed by signal %d", number);
    for (size_t i = 0; i < LENGTH(known); i++)
        if (known[i].number == number)
            buffer_printf(out, " (%s)", known[i].name);
}

/* Marks a run that did not end well, whatever it printed. Otherwise MARK_RIGHT. */
static Grade mark_ending(const GradeOptions *options, const ProcessResult *run, Buffer *reason)
{
    if (run->ending == RUN_FLOODED) {
        buffer_puts(reason, "stopped for printing far more than an answer");
        return MARK_WRONG;
    }
    if (run->ending == RUN_TIMED_OUT) {
        buffer_printf(reason, "stopped after %g s", (double)options->milliseconds / 1000);
        return MARK_TOO_SLOW;
    }
    if (WIFSIGNALED(run->status))
        describe_signal(WTERMSIG(run->status), reason);
    else if (WEXITSTATUS(run->status) != 0)
        buffer_printf(reason, "exit status %d", WEXITSTATUS(run->status));
    else
        return MARK_RIGHT;
    return MARK_CRASHED;
}

static bool mark_answer(const Puzzle *puzzle, Arena *arena, Attempt *attempt, Error *error)
{
    Answer right;
    if (!puzzle_answer(puzzle, &right, error) ||
        !solver_output_read_one(&attempt->run.output, puzzle, arena, &attempt->claim, error))
        return false;
    if (!claim_is_right(&attempt->claim, right)) {
        attempt->mark = MARK_WRONG;
        claim_explain(puzzle->game, &attempt->claim, right, &attempt->reason);
    }
    return true;
}

bool attempt_make(const GradeOptions *options, const Puzzle *puzzle, Arena *arena, Attempt *attempt,
                  Error *error)
{
    *attempt = (Attempt){0};
    Buffer input = {0};
    const bool ran =
        solved_set_write_alone(puzzle, "plain", &input, error) &&
        solved_set_write_alone(puzzle, "answer", &attempt->expected, error) &&
        workdir_run(options, puzzle->number, &input,
                    2 * attempt->expected.size + SPARE_OUTPUT_BYTES, &attempt->run, error);
    buffer_free(&input);
    if (!ran)
        return false;
    attempt->mark = mark_ending(options, &attempt->run, &attempt->reason);
    return (attempt->mark != MARK_RIGHT || mark_answer(puzzle, arena, attempt, error)) &&
           (!attempt->reason.failed || FAIL_MEMORY(error));
}

void attempt_free(Attempt *attempt)
{
    buffer_free(&attempt->reason);
    buffer_free(&attempt->expected);
    subprocess_free(&attempt->run);
}
