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
           FAIL_AT(error, puzzle_note_location(puzzle, "path"),
                   "the path takes %s, but the notes say %s", takes, says);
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

static bool read_solution(PreparedPuzzle *prepared, const Settings *settings, Arena *arena,
                          Error *error)
{
    const Puzzle *puzzle = &prepared->puzzle;
    const char *path = notes_get(&puzzle->notes, "path");
    Answer answer = {0};
    if ((puzzle_is_solved(puzzle) && !puzzle_answer(puzzle, &answer, error)) ||
        (path && !check_path_note(puzzle, path, &answer, arena, error)))
        return false;
    if (settings->no_solution)
        return true;
    prepared->best_path = prepared->drawn_path = path;
    prepared->solutions = answer.solvable ? notes_get(&puzzle->notes, "solutions") : NULL;
    prepared->id = notes_get(&puzzle->notes, "id");
    prepared->trap = notes_get(&puzzle->notes, "trap");
    if (!path && !puzzle_is_solved(puzzle))
        return true;
    return describe(puzzle->game, settings->attempt && answer.solvable ? "best: " : "", answer,
                    prepared->answer, sizeof prepared->answer, error);
}

static bool judge_attempt(PreparedPuzzle *prepared, const char *attempt, Arena *arena, Error *error)
{
    const Game *game = prepared->puzzle.game;
    Verdict verdict;
    Error cause;
    if (!game->check(&prepared->puzzle, attempt, arena, &verdict, &cause))
        return FAIL(error, cause.kind, "--path for this %s: %s", game->noun, cause.message);
    prepared->drawn_path = attempt;
    prepared->faulty = !verdict.answer.solvable;
    if (!prepared->faulty)
        return describe(game, "This path takes ", verdict.answer, prepared->remark,
                        sizeof prepared->remark, error);
    snprintf(prepared->remark, sizeof prepared->remark, "%s", verdict.fault);
    prepared->remark[0] = (char)toupper((unsigned char)prepared->remark[0]);
    return true;
}

static bool name_rules(PreparedPuzzle *prepared, Error *error)
{
    Buffer text = {0};
    if (prepared_artist(prepared)->name_rules)
        prepared_artist(prepared)->name_rules(prepared->puzzle.rules, &text);
    return keep_text(&text, prepared->rules, sizeof prepared->rules, error);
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

static const char *text_note(const Puzzle *puzzle, const char *key)
{
    const char *text = notes_get(&puzzle->notes, key);
    return text && *text ? text : NULL;
}

bool prepared_create(PreparedPuzzle *prepared, const Puzzle *puzzle, const Settings *settings,
                     Arena *arena, Error *error)
{
    *prepared = (PreparedPuzzle){
        .puzzle = *puzzle, .name = text_note(puzzle, "name"), .title = text_note(puzzle, "title")};
    const char *noun = puzzle->game->noun;
    snprintf(prepared->heading, sizeof prepared->heading, "%c%s %zu",
             toupper((unsigned char)noun[0]), noun + 1, puzzle->number);
    ArenaMark mark = arena_mark(arena);
    bool ready = name_rules(prepared, error) && read_solution(prepared, settings, arena, error) &&
                 (!settings->attempt || judge_attempt(prepared, settings->attempt, arena, error)) &&
                 (!settings->heat || settings->no_solution || measure_heat(prepared, arena, error));
    arena_release(arena, mark);
    return ready;
}

void prepared_free(PreparedPuzzle *prepared)
{
    free(prepared->heat.distances);
    prepared->heat.distances = NULL;
}
