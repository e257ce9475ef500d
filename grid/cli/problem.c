#include "grid/cli/problem.h"

#include "grid/parameter.h"

#define SPOOL_NAME "set"

enum { TEXTBOOK_STATES = 4000000 };

typedef struct {
    Problem *problem;
    FILE *spool;
    Buffer text;
    Answer first_answer;
    bool answers_differ;
} Loader;

typedef struct {
    Answer answer;
    bool solving; /* so that a second try does not trust the notes that the first half wrote */
} Settled;

/* Catches a note that was edited, or left behind when its grid was. */
static bool path_agrees(const Puzzle *puzzle, const char *path, Answer answer, Arena *arena,
                        Error *error)
{
    const Place place = puzzle_note_place(puzzle, "path");
    Claim claim;
    if (!claim_from_path(puzzle, path, arena, &claim, error)) {
        error->place = place;
        return false;
    }
    return claim_is_right(&claim, answer) ||
           FAIL_AT(error, place, "the path does not bear out the answer; solve the set again");
}

static bool settle_answer(void *context, Puzzle *puzzle, void *result, Arena *arena, Error *error)
{
    (void)context;
    Settled *settled = result;
    Answer *answer = &settled->answer;
    if (!settled->solving && puzzle_is_solved(puzzle)) {
        const char *path = notes_get(&puzzle->notes, "path");
        if (!puzzle_answer(puzzle, answer, error))
            return false;
        if (path)
            return path_agrees(puzzle, path, *answer, arena, error);
        if (!answer->solvable)
            return true;
    }
    settled->solving = true;
    return puzzle_solve(puzzle, false, arena, error) && puzzle_answer(puzzle, answer, error);
}

static bool belongs(const Survey *survey, const Puzzle *puzzle, Error *error)
{
    if (puzzle->game != survey->game)
        return FAIL_AT(error, puzzle->place,
                       "puzzle %zu is a %s, but puzzle 1 is a %s; a judge's files hold one game",
                       puzzle->number, puzzle->game->noun, survey->game->noun);
    return rules_equal(puzzle->rules, survey->rules) ||
           FAIL_AT(error, puzzle->place,
                   "puzzle %zu has other rules than puzzle 1, and a judge's files cannot say so",
                   puzzle->number);
}

static void survey_add(Survey *survey, const Grid *grid)
{
    survey->count++;
    survey->least.rows = MIN(survey->least.rows, grid->rows);
    survey->least.cols = MIN(survey->least.cols, grid->cols);
    survey->most.rows = MAX(survey->most.rows, grid->rows);
    survey->most.cols = MAX(survey->most.cols, grid->cols);
    for (size_t i = 0; i < grid_area(grid); i++)
        survey->has_symbol[(unsigned char)grid->squares[i]] = true;
}

bool problem_write_alone(const Puzzle *puzzle, const char *format, Buffer *out, Error *error)
{
    Writer writer = {.format = format};
    return writer_put(&writer, puzzle, out, error) && writer_finish(&writer, out, error);
}

static bool spool_put(Loader *loader, const Puzzle *puzzle, Error *error)
{
    Buffer *text = &loader->text;
    buffer_clear(text);
    if (!problem_write_alone(puzzle, "set", text, error))
        return false;
    return fwrite(text->bytes, 1, text->size, loader->spool) == text->size ||
           FAIL_ERRNO(error, loader->problem->scratch.path);
}

static bool admit(void *context, Puzzle *puzzle, void *result, Error *error)
{
    Loader *loader = context;
    Survey *survey = &loader->problem->survey;
    const Answer *answer = &((const Settled *)result)->answer;
    if (survey->count == 0) {
        *survey = (Survey){puzzle->game, puzzle->rules, .least = {GRID_MAX_SIDE, GRID_MAX_SIDE}};
        loader->first_answer = *answer;
    }
    if (!belongs(survey, puzzle, error))
        return false;
    survey_add(survey, &puzzle->grid);
    loader->answers_differ |= answer_compare(*answer, loader->first_answer) != 0;
    return spool_put(loader, puzzle, error);
}

static void warn_of_same_answers(const Survey *survey, Answer answer)
{
    Buffer text = {0};
    answer_describe(survey->game, answer, &text);
    program_say((Place){0}, "warning: all %zu answers are the same (%s), which tests little",
                survey->count, buffer_text(&text));
    buffer_free(&text);
}

bool problem_load(Problem *problem, const Invocation *invocation, char *const *files,
                  size_t file_count, Status *status, Error *error)
{
    *problem = (Problem){0};
    if (!scratch_create(&problem->scratch, NULL, error))
        return false;
    Loader loader = {problem, .spool = scratch_open(&problem->scratch, SPOOL_NAME)};
    if (!loader.spool)
        return FAIL_ERRNO(error, problem->scratch.path);
    const Filter filter = {sizeof(Settled), &loader, .work = settle_answer, .emit = admit};
    const bool read = stream_filter(invocation, files, file_count, &filter, status, error);
    buffer_free(&loader.text);
    if (fclose(loader.spool) != 0 && read)
        return FAIL_ERRNO(error, problem->scratch.path);
    if (!read)
        return false;
    if (problem->survey.count > 1 && !loader.answers_differ)
        warn_of_same_answers(&problem->survey, loader.first_answer);
    return problem->survey.count > 0 || FAIL(error, ERROR_INPUT, "the input holds no puzzles");
}

bool problem_filter(const Problem *problem, const Invocation *invocation, const Filter *filter,
                    Error *error)
{
    Buffer path = {0};
    path_join(&path, problem->scratch.path, SPOOL_NAME);
    if (path.failed)
        return FAIL_MEMORY(error);
    Status status = STATUS_DONE;
    const bool ok = stream_filter(invocation, &path.bytes, 1, filter, &status, error);
    if (!ok)
        error->place = (Place){0}; /* it is in a file that the user never sees */
    buffer_free(&path);
    return ok;
}

void problem_free(Problem *problem)
{
    scratch_remove(&problem->scratch);
}

bool problem_is_textbook_size(const Puzzle *puzzle, Arena *arena, bool *small, Error *error)
{
    *small = grid_area(&puzzle->grid) <= puzzle->game->judge->small_area;
    if (*small)
        return true;
    const ArenaMark mark = arena_mark(arena);
    Solution solution;
    const PlainOutcome outcome =
        puzzle->game->solve_plainly(puzzle, (Wants){0}, TEXTBOOK_STATES, arena, &solution);
    arena_release(arena, mark);
    *small = outcome == PLAIN_SOLVED;
    return outcome != PLAIN_NO_MEMORY || FAIL_MEMORY(error);
}

void problem_trap_command(const Survey *survey, const Mistake *mistake, Buffer *out)
{
    const Game *game = survey->game;
    buffer_printf(out, "%sgen %s", program_prefix(), game->name);
    for (size_t i = 0; i < game->parameter_count; i++) {
        char value[PARAMETER_TEXT_SIZE];
        parameter_format(&game->parameters[i], survey->rules.values[i], value);
        if (survey->rules.values[i])
            buffer_printf(out, " --%s %s", game->parameters[i].name, value);
    }
    buffer_printf(out, " --trap %s", mistake->name);
}
