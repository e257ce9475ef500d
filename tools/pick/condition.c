#include "tools/pick/condition.h"

#include <string.h>

#include "tools/pick/field.h"

bool condition_is_meant(const char *word)
{
    const size_t length = strcspn(word, "=/");
    return length > 0 && word[length] == '=';
}

bool condition_parse(char *word, Condition *condition, Error *error)
{
    char *text = strchr(word, '=');
    *text++ = '\0';
    *condition = (Condition){.key = word, .text = text};

    /* Where a value may be text, name=007 must not find the name 7. */
    const bool numeric = field_is_numeric(word);
    condition->has_range = (numeric || strchr(text, ':')) && range_parse(text, &condition->range);
    if (!numeric || condition->has_range ||
        (field_is_cost(word) && strcmp(text, "impossible") == 0))
        return true;
    return FAIL(error, ERROR_USAGE,
                "%s=%.60s: expected a range from low to high, such as 14, 12:16, 12: or :16%s",
                word, text, field_is_cost(word) ? ", or the word impossible" : "");
}

bool condition_holds(Condition *condition, const Puzzle *puzzle)
{
    FieldText space;
    const char *value = field_value(puzzle, condition->key, &space);
    if (!value)
        return false;
    condition->key_was_seen = true;
    uint64_t number;
    return strcmp(value, condition->text) == 0 ||
           (condition->has_range && field_as_count(value, &number) &&
            range_contains(condition->range, number));
}
