#include "grid/cli/solved_set.h"

#include "grid/model/parameter.h"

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
    Answer answer, noted;
    bool was_solved;
    bool solving; /* so that a second try does not read the notes that the first half wrote */
} Settled;

static bool refuse_stale(const Puzzle *puzzle, const Settled *settled, Error *error)
{
    Buffer noted = {0}, right = {0};
    answer_describe(puzzle->game, settled->noted, &noted);
    answer_describe(puzzle->game, settled->answer, &right);
    error_set(error, ERROR_INPUT, puzzle->place,
              "the notes say %s, but the answer is %s; if this %s was edited, solve the set again",
              buffer_text(&noted), buffer_text(&right), puzzle->game->noun);
    buffer_free(&noted);
    buffer_free(&right);
    return false;
}

/* No note is taken on trust: an edit to the grid can leave its path legal, but no longer best. */
static bool settle_answer(void *context, Puzzle *puzzle, void *result, Arena *arena, Error *error)
{
    (void)context;
    Settled *settled = result;
    if (!settled->solving) {
        settled->was_solved = puzzle_is_solved(puzzle);
        if (settled->was_solved && !puzzle_answer(puzzle, &settled->noted, error))
            return false;
    }
    settled->solving = true;
    if (!puzzle_solve(puzzle, false, arena, error) ||
        !puzzle_answer(puzzle, &settled->answer, error))
        return false;
    return !settled->was_solved || answer_compare(settled->noted, settled->answer) == 0 ||
           refuse_stale(puzzle, settled, error);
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

void problem_warn_of_rules(const Survey *survey)
{
    if (!rules_equal(survey->rules, (Rules){0}))
        program_say((Place){0}, "warning: the tests cannot say that their rules are not the "
                                "default ones; tell those who solve them");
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
