#include "grid/io/note_lines.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "grid/base/text.h"
#include "grid/model/parameter.h"

bool key_value_parse(const char *text, KeyValue *pair)
{
    const char *key = text_skip_blanks(text);
    const size_t length = strcspn(key, ": \t");
    const char *colon = text_skip_blanks(key + length);
    if (!length || length > MAX_KEY_BYTES || *colon != ':' || strncmp(colon, "://", 3) == 0)
        return false;
    memcpy(pair->key, key, length);
    pair->key[length] = '\0';
    pair->value = text_skip_blanks(colon + 1);
    pair->value_length = text_trimmed_length(pair->value, strlen(pair->value));
    return true;
}

static bool parse_note(const Line *line, KeyValue *pair)
{
    return line_is_comment(line) && key_value_parse(text_skip_blanks(line->text) + 1, pair);
}

/* In any case: `; Rules: car` must not pass for a note that nobody reads. */
static const Parameter *find_parameter(const Game *game, const char *key)
{
    for (size_t i = 0; i < game->parameter_count; i++)
        if (strcasecmp(game->parameters[i].name, key) == 0)
            return &game->parameters[i];
    return NULL;
}

/* `; Rules: car` does, but `; Rules: push the boxes` is prose. */
static bool names_a_rule(const Game *game, const KeyValue *pair)
{
    const Parameter *parameter = find_parameter(game, pair->key);
    if (!parameter)
        return false;
    const bool one_word = strcspn(pair->value, " \t") >= pair->value_length;
    return one_word || strcmp(parameter->name, pair->key) == 0;
}

bool note_lines_check_comment(GameList games, const Line *line, Error *error)
{
    KeyValue pair;
    if (!parse_note(line, &pair))
        return true;
    for (size_t i = 0; games[i]; i++)
        if (names_a_rule(games[i], &pair))
            return FAIL_AT(error, line->location,
                           "this '%s' note belongs to no puzzle: it must stand directly below "
                           "a grid, or below another note",
                           pair.key);
    return true;
}

/* Of these notes, which programs act on, a second could only contradict the first. */
static bool must_be_single(const Game *game, const char *key)
{
    for (size_t i = 0; i < MAX_COSTS && game->costs[i].name; i++)
        if (strcmp(game->costs[i].name, key) == 0)
            return true;
    return parameter_named(game, key) || strcmp(key, "path") == 0 || strcmp(key, "solutions") == 0;
}

static bool add_note(Puzzle *puzzle, const char *key, const char *value, Location location,
                     Error *error)
{
    const Game *game = puzzle->game;
    const Parameter *parameter = find_parameter(game, key);
    if (parameter) {
        key = parameter->name;
        int *rule = &puzzle->rules.values[parameter - game->parameters];
        if (!parameter_parse(parameter, value, rule, error))
            return FAIL_AT(error, location, "%s", error->message);
    }
    const Note *earlier = notes_find(&puzzle->notes, key);
    if (earlier && must_be_single(game, key))
        return FAIL_AT(error, location, "a second '%s' note; the first is on line %zu", key,
                       earlier->line);
    if (earlier && !earlier->line) /* the format's own guess, such as a title */
        notes_remove(&puzzle->notes, key);
    if (puzzle->notes.count >= MAX_NOTES)
        return FAIL_AT(error, location, "a puzzle may have at most %d notes", MAX_NOTES);
    return notes_append(&puzzle->notes, key, value, location.line) || FAIL_MEMORY(error);
}

/* A key is one word, so a comment of several cannot be what is left of a note. */
static bool is_cut_note(const Line *line)
{
    if (line->ended)
        return false;
    const char *key = text_skip_blanks(text_skip_blanks(line->text) + 1);
    const char *rest = text_skip_blanks(key + strcspn(key, ": \t"));
    return !*rest || *rest == ':';
}

Next note_lines_take(Lookahead *input, Puzzle *puzzle, Line *line, bool *is_known, Error *error)
{
    /* A line that could not be read might have been a note, and have changed the rules. */
    if (!lookahead_peek(input, 0, line)) {
        *error = input->error;
        return error->kind == ERROR_NONE ? NEXT_END : NEXT_FAILED;
    }
    if (line_is_comment(line) && is_cut_note(line)) {
        error_set(error, ERROR_INPUT, line->location,
                  "the input ends inside this note, with no newline: was it cut short?");
        return NEXT_FAILED;
    }
    KeyValue pair;
    if (!parse_note(line, &pair))
        return NEXT_END;
    *is_known = must_be_single(puzzle->game, pair.key) || find_parameter(puzzle->game, pair.key);
    char *value = strndup(pair.value, pair.value_length);
    const bool added =
        value ? add_note(puzzle, pair.key, value, line->location, error) : FAIL_MEMORY(error);
    free(value);
    return added ? NEXT_READY : NEXT_FAILED;
}
