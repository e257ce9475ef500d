#include "render/prepared_puzzle.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

/* Moves the text into an array of the subject's. */
static bool keep_text(Buffer *text, char *array, size_t size, Error *error)
{
    snprintf(array, size, "%s", buffer_text(text));
    bool failed = text->failed;
    buffer_free(text);
    return !failed || FAIL_MEMORY(error);
}

static bool describe(const Game *game, const char *before, Answer answer, char *array, size_t size,
                     Error *error)
{
    Buffer text = {0};
    buffer_puts(&text, before);
    answer_describe(game, answer, &text);
    return keep_text(&text, array, size, error);
}

static bool disagree(const Puzzle *puzzle, Answer of_path, Answer claimed, Error *error)
{
    char takes[64], says[64];
    return describe(puzzle->game, "", of_path, takes, sizeof takes, error) &&
           describe(puzzle->game, "", claimed, says, sizeof says, error) &&
           FAIL_AT(error, puzzle_note_place(puzzle, "path"),
                   "the path takes %s, but the notes say %s", takes, says);
}

/* Sets the answer from the path, which must be legal and agree with any other notes. */
static bool check_path_note(const Puzzle *puzzle, const char *path, Answer *answer, Arena *arena,
                            Error *error)
{
    Place place = puzzle_note_place(puzzle, "path");
    Verdict verdict;
    if (!puzzle->game->check(puzzle, path, arena, &verdict, error)) {
        error->place = place;
        return false;
    }
    if (!verdict.answer.solvable)
        return FAIL_AT(error, place, "the path breaks the rules: %s", verdict.fault);
    if (puzzle_is_solved(puzzle) && answer_compare(verdict.answer, *answer) != 0)
        return disagree(puzzle, verdict.answer, *answer, error);
    *answer = verdict.answer;
    return true;
}

static bool read_solution(Subject *subject, const Settings *settings, Arena *arena, Error *error)
{
    const Puzzle *puzzle = &subject->puzzle;
    const char *path = notes_get(&puzzle->notes, "path");
    Answer answer = {0};
    if ((puzzle_is_solved(puzzle) && !puzzle_answer(puzzle, &answer, error)) ||
        (path && !check_path_note(puzzle, path, &answer, arena, error)))
        return false;
    if (settings->no_solution)
        return true;
    subject->best_path = subject->drawn_path = path;
    subject->solutions = answer.solvable ? notes_get(&puzzle->notes, "solutions") : NULL;
    subject->id = notes_get(&puzzle->notes, "id");
    subject->trap = notes_get(&puzzle->notes, "trap");
    if (!path && !puzzle_is_solved(puzzle))
        return true;
    return describe(puzzle->game, settings->attempt && answer.solvable ? "best: " : "", answer,
                    subject->answer, sizeof subject->answer, error);
}

static bool judge_attempt(Subject *subject, const char *attempt, Arena *arena, Error *error)
{
    const Game *game = subject->puzzle.game;
    Verdict verdict;
    Error cause;
    if (!game->check(&subject->puzzle, attempt, arena, &verdict, &cause))
        return FAIL(error, cause.kind, "--path for this %s: %s", game->noun, cause.message);
    subject->drawn_path = attempt;
    subject->faulty = !verdict.answer.solvable;
    if (!subject->faulty)
        return describe(game, "This path takes ", verdict.answer, subject->remark,
                        sizeof subject->remark, error);
    snprintf(subject->remark, sizeof subject->remark, "%s", verdict.fault);
    subject->remark[0] = (char)toupper((unsigned char)subject->remark[0]);
    return true;
}

static bool name_rules(Subject *subject, Error *error)
{
    Buffer text = {0};
    if (subject_artist(subject)->name_rules)
        subject_artist(subject)->name_rules(subject->puzzle.rules, &text);
    return keep_text(&text, subject->rules, sizeof subject->rules, error);
}

static bool measure_heat(Subject *subject, Arena *arena, Error *error)
{
    const Puzzle *puzzle = &subject->puzzle;
    Heat heat = {malloc(grid_area(&puzzle->grid) * sizeof *heat.layers), INT32_MAX, 0};
    if (!heat.layers || !puzzle->game->layers(puzzle, arena, heat.layers)) {
        free(heat.layers);
        return FAIL_MEMORY(error);
    }
    for (size_t i = 0; i < grid_area(&puzzle->grid); i++) {
        if (heat.layers[i] != LAYER_UNREACHED)
            heat.least = MIN(heat.least, heat.layers[i]);
        heat.most = MAX(heat.most, heat.layers[i]);
    }
    subject->heat = heat;
    return true;
}

static const char *text_note(const Puzzle *puzzle, const char *key)
{
    const char *text = notes_get(&puzzle->notes, key);
    return text && *text ? text : NULL;
}

bool subject_prepare(Subject *subject, const Puzzle *puzzle, const Settings *settings, Arena *arena,
                     Error *error)
{
    *subject = (Subject){
        .puzzle = *puzzle, .name = text_note(puzzle, "name"), .title = text_note(puzzle, "title")};
    const char *noun = puzzle->game->noun;
    snprintf(subject->heading, sizeof subject->heading, "%c%s %zu", toupper((unsigned char)noun[0]),
             noun + 1, puzzle->number);
    ArenaMark mark = arena_mark(arena);
    bool ready = name_rules(subject, error) && read_solution(subject, settings, arena, error) &&
                 (!settings->attempt || judge_attempt(subject, settings->attempt, arena, error)) &&
                 (!settings->heat || settings->no_solution || measure_heat(subject, arena, error));
    arena_release(arena, mark);
    return ready;
}

void subject_free(Subject *subject)
{
    free(subject->heat.layers);
    subject->heat.layers = NULL;
}
