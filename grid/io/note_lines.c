#include "grid/io/note_lines.h"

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

bool note_lines_read(Lookahead *input, Puzzle *puzzle, Error *error)
{
    Buffer value = {0};
    bool read = true;
    Line line;
    KeyValue pair;
    while (read && lookahead_peek(input, 0, &line) && line_is_comment(&line)) {
        if (is_cut_note(&line)) {
            read = FAIL_AT(error, line.location,
                           "the input ends inside this note, with no newline: was it cut short?");
        } else if (parse_note(&line, &pair)) {
            buffer_clear(&value);
            buffer_append(&value, pair.value, pair.value_length);
            read = value.failed
                       ? FAIL_MEMORY(error)
                       : add_note(puzzle, pair.key, buffer_text(&value), line.location, error);
            lookahead_drop(input, 1);
        } else {
            break;
        }
    }
    buffer_free(&value);
    /* A line that could not be read might have been a note, and have changed the rules. */
    if (read && !lookahead_peek(input, 0, &line) && input->error.kind != ERROR_NONE) {
        *error = input->error;
        return false;
    }
    return read && puzzle_note_rules(puzzle, error);
}
