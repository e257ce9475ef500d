#include "render/prepared_puzzle.h"

#include <assert.h>
#include <stdlib.h>

typedef struct {
    PreparedPuzzle *prepared;
    const Settings *settings;
    Arena *arena;
    Buffer text; /* the one that is being put together */
    bool failed; /* memory ran out for a text */
} Preparation;

/* Gives the text to the prepared puzzle, and starts another. */
static const char *keep_text(Preparation *work)
{
    PreparedPuzzle *prepared = work->prepared;
    const char *text = buffer_text(&work->text);
    assert(prepared->owned_count < MAX_OWNED_TEXTS);
    prepared->owned[prepared->owned_count++] = work->text.bytes;
    work->failed |= work->text.failed;
    work->text = (Buffer){0};
    return text;
}

static const char *keep_phrase(Preparation *work, const char *key, Placeholder value)
{
    WORDS_APPEND(work->settings->words, &work->text, key, value);
    return keep_text(work);
}

/* With a key, the answer stands in that text. */
static const char *keep_answer(Preparation *work, const char *key, Answer answer)
{
    words_append_answer(work->settings->words, &work->text, work->prepared->puzzle.game, answer);
    const char *text = keep_text(work);
    return key ? keep_phrase(work, key, (Placeholder){"answer", .text = text}) : text;
}

static bool keep_explanation(Preparation *work, const char *path, const char **text, Error *error)
{
    const Scene scene = {.puzzle = &work->prepared->puzzle, .path = path};
    bool explained = prepared_artist(work->prepared)
                         ->explain(&scene, work->settings->words, work->arena, &work->text, error);
    *text = keep_text(work);
    return explained;
}

static const char *text_note(const Puzzle *puzzle, const char *key)
{
    const char *text = notes_get(&puzzle->notes, key);
    return text && *text ? text : NULL;
}

static bool disagree(const Puzzle *puzzle, Answer of_path, Answer claimed, Error *error)
{
    Buffer text = {0};
    answer_describe(puzzle->game, of_path, &text);
    buffer_puts(&text, ", but the notes say ");
    answer_describe(puzzle->game, claimed, &text);
    (void)FAIL_AT(error, puzzle_note_location(puzzle, "path"), "the path takes %s",
                  buffer_text(&text));
    buffer_free(&text);
    return false;
}

/* Sets the answer from the path, which must be legal and agree with any other notes. */
static bool check_path_note(const Puzzle *puzzle, const char *path, Answer *answer, Arena *arena,
                            Error *error)
{
    Location location = puzzle_note_location(puzzle, "path");
    Verdict verdict;
    if (!puzzle->game->check(puzzle, path, arena, &verdict, error)) {
        error->location = location;
        return false;
    }
    if (!verdict.answer.solvable)
        return FAIL_AT(error, location, "the path breaks the rules: %s", verdict.fault);
    if (puzzle_is_solved(puzzle) && answer_compare(verdict.answer, *answer) != 0)
        return disagree(puzzle, verdict.answer, *answer, error);
    *answer = verdict.answer;
    return true;
}

static void show_par(Preparation *work, Answer answer)
{
    PreparedPuzzle *prepared = work->prepared;
    const char *rating = text_note(&prepared->puzzle, "rating");
    if (rating) {
        bool is_ours = rating[0] >= '1' && rating[0] <= '5' && !rating[1];
        prepared->rating = keep_phrase(work, is_ours ? "caption.rating" : "caption.other-rating",
                                       (Placeholder){"rating", .text = rating});
    }
    prepared->lacks_par = work->settings->no_solution && !answer.solvable;
    if (work->settings->no_solution && answer.solvable)
        prepared->par = keep_answer(work, "caption.par", answer);
}

static bool show_solution(Preparation *work, const char *path, Answer answer, Error *error)
{
    PreparedPuzzle *prepared = work->prepared;
    const Puzzle *puzzle = &prepared->puzzle;
    const char *received = notes_get(&puzzle->notes, "received");
    prepared->best_path = prepared->drawn_path = path;
    prepared->solutions = answer.solvable ? notes_get(&puzzle->notes, "solutions") : NULL;
    prepared->id = notes_get(&puzzle->notes, "id");
    prepared->trap = notes_get(&puzzle->notes, "trap");
    prepared->suite_case = notes_get(&puzzle->notes, "case");
    if (received)
        prepared->received =
            keep_phrase(work, *received ? "caption.received" : "caption.received-nothing",
                        (Placeholder){"text", .text = received});
    prepared->solved = path || puzzle_is_solved(puzzle);
    if (prepared->solved)
        prepared->answer = keep_answer(
            work, work->settings->attempt && answer.solvable ? "caption.best" : NULL, answer);
    return !path || keep_explanation(work, path, &prepared->explanation, error);
}

static bool read_solution(Preparation *work, Error *error)
{
    const Puzzle *puzzle = &work->prepared->puzzle;
    const char *path = notes_get(&puzzle->notes, "path");
    Answer answer = {0};
    if ((puzzle_is_solved(puzzle) && !puzzle_answer(puzzle, &answer, error)) ||
        (path && !check_path_note(puzzle, path, &answer, work->arena, error)))
        return false;
    if (work->settings->par)
        show_par(work, answer);
    return work->settings->no_solution || show_solution(work, path, answer, error);
}

static bool judge_attempt(Preparation *work, Error *error)
{
    PreparedPuzzle *prepared = work->prepared;
    const Game *game = prepared->puzzle.game;
    const char *path;
    Verdict verdict;
    Error cause;
    if (!game->respell(&prepared->puzzle, work->settings->attempt, PATH_EXACT, work->arena, &path,
                       &cause) ||
        !game->check(&prepared->puzzle, path, work->arena, &verdict, &cause))
        return FAIL(error, cause.kind, "--path for this %s: %s", game->noun, cause.message);
    buffer_puts(&work->text, path);
    prepared->drawn_path = keep_text(work);
    prepared->faulty = !verdict.answer.solvable;
    if (prepared->faulty)
        return keep_explanation(work, path, &prepared->remark, error);
    prepared->remark = keep_answer(work, "caption.attempt", verdict.answer);
    return true;
}

static bool cut_storyboard(Preparation *work, Error *error)
{
    PreparedPuzzle *prepared = work->prepared;
    Storyboard *storyboard = &prepared->storyboard;
    if (!work->settings->storyboard || !prepared->drawn_path)
        return true;
    if (!storyboard_cut(&prepared->puzzle, prepared->drawn_path, work->arena, storyboard, error))
        return false;
    if (storyboard->count == 1)
        storyboard->count = 0;
    for (size_t i = 0; i < storyboard->count; i++) {
        const Range numbers = storyboard->panels[i].numbers;
        const char *name = numbers.low == numbers.high ? "panel-single" : "panel";
        WORDS_APPEND(work->settings->words, &work->text,
                     words_key(prepared->puzzle.game->name, name).text,
                     {"first", .number = numbers.low}, {"last", .number = numbers.high});
        prepared->panel_headings[i] = keep_text(work);
    }
    return true;
}

static void name_puzzle(Preparation *work)
{
    PreparedPuzzle *prepared = work->prepared;
    const Puzzle *puzzle = &prepared->puzzle;
    prepared->name = text_note(puzzle, "name");
    prepared->title = text_note(puzzle, "title");
    prepared->heading = keep_phrase(work, words_key(puzzle->game->name, "heading").text,
                                    (Placeholder){"number", .number = puzzle->number});
    if (prepared_artist(prepared)->name_rules)
        prepared_artist(prepared)->name_rules(puzzle->rules, work->settings->words, &work->text);
    prepared->rules = keep_text(work);
}

static bool measure_heat(PreparedPuzzle *prepared, Arena *arena, Error *error)
{
    const Puzzle *puzzle = &prepared->puzzle;
    Heat heat = {malloc(grid_area(&puzzle->grid) * sizeof *heat.distances), INT32_MAX, 0};
    if (!heat.distances || !puzzle->game->distances(puzzle, arena, heat.distances)) {
        free(heat.distances);
        return FAIL_MEMORY(error);
    }
    for (size_t i = 0; i < grid_area(&puzzle->grid); i++) {
        if (heat.distances[i] != DISTANCE_UNREACHED)
            heat.min = MIN(heat.min, heat.distances[i]);
        heat.max = MAX(heat.max, heat.distances[i]);
    }
    prepared->heat = heat;
    return true;
}

bool prepared_create(PreparedPuzzle *prepared, const Puzzle *puzzle, const Settings *settings,
                     Arena *arena, Error *error)
{
    *prepared = (PreparedPuzzle){.puzzle = *puzzle};
    prepared->answer = prepared->par = prepared->rating = "";
    prepared->remark = prepared->received = prepared->explanation = "";
    Preparation work = {.prepared = prepared, .settings = settings, .arena = arena};
    name_puzzle(&work);
    ArenaMark mark = arena_mark(arena);
    bool ready = read_solution(&work, error) &&
                 (!settings->attempt || judge_attempt(&work, error)) &&
                 cut_storyboard(&work, error) && (!work.failed || FAIL_MEMORY(error)) &&
                 (!settings->heat || settings->no_solution || measure_heat(prepared, arena, error));
    arena_release(arena, mark);
    if (!ready)
        prepared_free(prepared);
    return ready;
}

void prepared_free(PreparedPuzzle *prepared)
{
    while (prepared->owned_count)
        free(prepared->owned[--prepared->owned_count]);
    free(prepared->heat.distances);
    prepared->heat.distances = NULL;
}
