#include "grid/cli/solved_set.h"

#include "grid/model/parameter.h"

#define SPOOL_NAME "set"

enum { TEXTBOOK_STATES = 4000000 };

typedef struct {
    SolvedSet *set;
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
    error_set(error, ERROR_INPUT, puzzle->location,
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

static bool belongs(const SetSummary *summary, const Puzzle *puzzle, Error *error)
{
    if (puzzle->game != summary->game)
        return FAIL_AT(error, puzzle->location,
                       "puzzle %zu is a %s, but puzzle 1 is a %s; a judge's files hold one game",
                       puzzle->number, puzzle->game->noun, summary->game->noun);
    return rules_equal(puzzle->rules, summary->rules) ||
           FAIL_AT(error, puzzle->location,
                   "puzzle %zu has other rules than puzzle 1, and a judge's files cannot say so",
                   puzzle->number);
}

static void summary_add(SetSummary *summary, const Grid *grid)
{
    summary->count++;
    summary->min.rows = MIN(summary->min.rows, grid->rows);
    summary->min.cols = MIN(summary->min.cols, grid->cols);
    summary->max.rows = MAX(summary->max.rows, grid->rows);
    summary->max.cols = MAX(summary->max.cols, grid->cols);
    for (size_t i = 0; i < grid_area(grid); i++)
        summary->has_symbol[(unsigned char)grid->squares[i]] = true;
}

bool solved_set_write_alone(const Puzzle *puzzle, const char *format, Buffer *out, Error *error)
{
    Writer writer = {.games = program_games(), .format = format};
    return writer_put(&writer, puzzle, out, error) && writer_finish(&writer, out, error);
}

static bool spool_put(Loader *loader, const Puzzle *puzzle, Error *error)
{
    Buffer *text = &loader->text;
    buffer_clear(text);
    if (!solved_set_write_alone(puzzle, "set", text, error))
        return false;
    return fwrite(text->bytes, 1, text->size, loader->spool) == text->size ||
           FAIL_ERRNO(error, loader->set->scratch.path);
}

static bool admit(void *context, Puzzle *puzzle, void *result, Error *error)
{
    Loader *loader = context;
    SetSummary *summary = &loader->set->summary;
    const Answer *answer = &((const Settled *)result)->answer;
    if (summary->count == 0) {
        *summary = (SetSummary){puzzle->game, puzzle->rules, .min = {GRID_MAX_SIDE, GRID_MAX_SIDE}};
        loader->first_answer = *answer;
    }
    if (!belongs(summary, puzzle, error))
        return false;
    summary_add(summary, &puzzle->grid);
    loader->answers_differ |= answer_compare(*answer, loader->first_answer) != 0;
    return spool_put(loader, puzzle, error);
}

static void warn_of_same_answers(const SetSummary *summary, Answer answer)
{
    Buffer text = {0};
    answer_describe(summary->game, answer, &text);
    console_say((Location){0}, "warning: all %zu answers are the same (%s), which tests little",
                summary->count, buffer_text(&text));
    buffer_free(&text);
}

bool solved_set_load(SolvedSet *set, const Invocation *invocation, char *const *files,
                     size_t file_count, Status *status, Error *error)
{
    *set = (SolvedSet){0};
    if (!temp_dir_create(&set->scratch, NULL, error))
        return false;
    Loader loader = {set, .spool = temp_dir_open(&set->scratch, SPOOL_NAME)};
    if (!loader.spool)
        return FAIL_ERRNO(error, set->scratch.path);
    const Filter filter = {sizeof(Settled), &loader, .work = settle_answer, .emit = admit};
    const bool read = filter_run(invocation, files, file_count, &filter, status, error);
    buffer_free(&loader.text);
    if (fclose(loader.spool) != 0 && read)
        return FAIL_ERRNO(error, set->scratch.path);
    if (!read)
        return false;
    if (set->summary.count > 1 && !loader.answers_differ)
        warn_of_same_answers(&set->summary, loader.first_answer);
    return set->summary.count > 0 || FAIL(error, ERROR_INPUT, "the input holds no puzzles");
}

void solved_set_warn_of_rules(const SetSummary *summary)
{
    if (!rules_equal(summary->rules, (Rules){0}))
        console_say((Location){0}, "warning: the tests cannot say that their rules are not the "
                                   "default ones; tell those who solve them");
}

bool solved_set_filter(const SolvedSet *set, const Invocation *invocation, const Filter *filter,
                       Error *error)
{
    Buffer path = {0};
    path_join(&path, set->scratch.path, SPOOL_NAME);
    if (path.failed)
        return FAIL_MEMORY(error);
    Status status = STATUS_DONE;
    const bool ok = filter_run(invocation, &path.bytes, 1, filter, &status, error);
    if (!ok)
        error->location = (Location){0}; /* it is in a file that the user never sees */
    buffer_free(&path);
    return ok;
}

void solved_set_free(SolvedSet *set)
{
    temp_dir_remove(&set->scratch);
}

bool solved_set_is_textbook_size(const Puzzle *puzzle, Arena *arena, bool *small, Error *error)
{
    *small = grid_area(&puzzle->grid) <= puzzle->game->judge->small_area;
    if (*small)
        return true;
    const ArenaMark mark = arena_mark(arena);
    Solution solution;
    const ReferenceOutcome outcome =
        puzzle->game->solve_reference(puzzle, (SolveOptions){0}, TEXTBOOK_STATES, arena, &solution);
    arena_release(arena, mark);
    *small = outcome == REFERENCE_SOLVED;
    return outcome != REFERENCE_NO_MEMORY || FAIL_MEMORY(error);
}

void solved_set_trap_command(const SetSummary *summary, const Mistake *mistake, Buffer *out)
{
    const Game *game = summary->game;
    buffer_printf(out, "%sgen %s", console_prefix(), game->name);
    for (size_t i = 0; i < game->parameter_count; i++) {
        char value[PARAMETER_TEXT_SIZE];
        parameter_format(&game->parameters[i], summary->rules.values[i], value);
        if (summary->rules.values[i])
            buffer_printf(out, " --%s %s", game->parameters[i].name, value);
    }
    buffer_printf(out, " --trap %s", mistake->name);
}
