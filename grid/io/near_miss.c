/* A line is reduced to a key and a value, in lower-case letters and digits: they are divided at its
 * first colon or equals sign, or else before its last word. It is a near miss if the key is within
 * one typing slip of a parameter's name, or is one of its synonyms, and the value is one that the
 * parameter takes. Prose such as "Rules: those of the lab" fails the second test. */
#include "grid/io/near_miss.h"

#include <ctype.h>
#include <string.h>

#include "grid/base/text.h"
#include "grid/io/format.h"
#include "grid/model/parameter.h"

enum { MAX_LINE_BYTES = 200 };

typedef struct {
    char key[MAX_LINE_BYTES + 1], value[MAX_LINE_BYTES + 1];
    bool is_pair; /* the value is a single word, after a colon or an equals sign */
} RuleLine;

static bool is_alphanumeric(char byte)
{
    return (unsigned char)byte < 0x80 && isalnum((unsigned char)byte);
}

static void copy_alphanumerics(const char *from, const char *end, char *to)
{
    for (; from < end; from++)
        if (is_alphanumeric(*from))
            *to++ = (char)tolower((unsigned char)*from);
    *to = '\0';
}

static const char *last_word(const char *start, const char *end)
{
    while (end > start && !is_alphanumeric(end[-1]))
        end--;
    while (end > start && is_alphanumeric(end[-1]))
        end--;
    return end;
}

static void split(const Line *line, RuleLine *rule)
{
    const char *end = line->text + line->length, *sign = strpbrk(line->text, ":=");
    const char *value = sign ? sign : last_word(line->text, end);
    copy_alphanumerics(line->text, value, rule->key);
    while (*value && !is_alphanumeric(*value))
        value++;
    const char *rest = value;
    while (is_alphanumeric(*rest))
        rest++;
    copy_alphanumerics(value, rest, rule->value);
    rule->is_pair = sign && *value && !*text_skip_blanks(rest);
}

/* Equal, but for at most one letter that is added, dropped, changed or swapped with the next. */
static bool within_one_edit(const char *a, const char *b)
{
    for (; *a && *a == *b; a++)
        b++;
    if (!*a || !*b)
        return strlen(a) + strlen(b) <= 1;
    return strcmp(a + 1, b) == 0 || strcmp(a, b + 1) == 0 || strcmp(a + 1, b + 1) == 0 ||
           (a[0] == b[1] && a[1] == b[0] && strcmp(a + 2, b + 2) == 0);
}

static bool is_listed(const char *const *words, const char *word)
{
    for (; words && *words; words++)
        if (strcmp(*words, word) == 0)
            return true;
    return false;
}

bool near_miss_find(const Game *game, const Line *line, Error *advice)
{
    if (!game->parameter_count || line->length > MAX_LINE_BYTES)
        return false;
    RuleLine rule;
    split(line, &rule);
    for (size_t i = 0; i < game->parameter_count; i++) {
        const Parameter *parameter = &game->parameters[i];
        char name[MAX_LINE_BYTES + 1];
        copy_alphanumerics(parameter->name, strchr(parameter->name, '\0'), name);
        if (!within_one_edit(rule.key, name) &&
            !is_listed(game->formats->rule_synonyms[i], rule.key))
            continue;
        int value;
        const bool valid = parameter_parse(parameter, rule.value, &value, advice);
        if (valid || (rule.is_pair && strcmp(rule.key, name) == 0)) {
            error_set(advice, ERROR_INPUT, line->location,
                      "'%s' sets no rule: write '; %s: %s' directly below the grid", line->text,
                      parameter->name, valid ? rule.value : parameter->value_name);
            return true;
        }
    }
    return false;
}
