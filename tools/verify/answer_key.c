#include "tools/verify/answer_key.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "grid/base/array.h"
#include "grid/generate/id_name.h"
#include "grid/io/table.h"
#include "tools/verify/mark.h"

typedef struct NoteEntry {
    const char *value;
    KeyEntry *entry;
} NoteEntry;

static bool keep(void *context, Puzzle *puzzle, void *result, Error *error)
{
    AnswerKey *key = context;
    KeyEntry *entries = array_reserve(key->entries, key->count, &key->capacity, sizeof *entries);
    if (!entries)
        return FAIL_MEMORY(error);
    key->entries = entries;
    notes_remove(&puzzle->notes, "path");
    entries[key->count++] = (KeyEntry){*puzzle, *(const Answer *)result, false};
    *puzzle = (Puzzle){0};
    return true;
}

/* Texts that table_compare finds equal come out side by side. */
static int compare_exactly(const char *a, const char *b)
{
    const int order = table_compare(a, b);
    return order ? order : strcmp(a, b);
}

static int by_value(const void *left, const void *right)
{
    const NoteEntry *a = left, *b = right;
    return compare_exactly(a->value, b->value);
}

static bool index_notes(const AnswerKey *key, const char *note, NoteIndex *index, Error *error)
{
    index->entries = calloc(key->count + 1, sizeof *index->entries);
    if (!index->entries)
        return FAIL_MEMORY(error);
    for (size_t i = 0; i < key->count; i++) {
        const char *value = notes_get(&key->entries[i].puzzle.notes, note);
        if (value)
            index->entries[index->count++] = (NoteEntry){value, &key->entries[i]};
    }
    qsort(index->entries, index->count, sizeof *index->entries, by_value);
    return true;
}

bool answer_key_read(const Invocation *invocation, AnswerKey *key, Status *status, Error *error)
{
    return filter_solved(invocation, (Filter){.context = key, .emit = keep}, status, error) &&
           index_notes(key, "id", &key->ids, error) && index_notes(key, "name", &key->names, error);
}

void answer_key_free(AnswerKey *key)
{
    for (size_t i = 0; i < key->count; i++)
        puzzle_free(&key->entries[i].puzzle);
    free(key->entries);
    free(key->ids.entries);
    free(key->names.entries);
}

/* The first entry that `compare` finds equal to the text, or NULL. */
static KeyEntry *search(const NoteIndex *index, const char *text,
                        int (*compare)(const char *, const char *), bool *ambiguous)
{
    size_t low = 0;
    for (size_t high = index->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (compare(index->entries[middle].value, text) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == index->count || compare(index->entries[low].value, text) != 0)
        return NULL;
    *ambiguous = low + 1 < index->count && compare(index->entries[low + 1].value, text) == 0;
    return index->entries[low].entry;
}

/* "3", or as a form's choice or a data frame has it: "Track 3", "#3", "3." or "3.0". */
static KeyEntry *find_by_number(const AnswerKey *key, const char *text)
{
    while (isalpha((unsigned char)*text) || (*text && strchr(" #.", *text)) || *text & 0x80)
        text++;
    uint64_t number;
    if (!number_scan(&text, &number) || number == 0 || number > key->count)
        return NULL;
    if (*text == '.')
        text += 1 + strspn(text + 1, "0");
    return *text ? NULL : &key->entries[number - 1];
}

KeyEntry *answer_key_find(const AnswerKey *key, KeyKind kind, const char *text, bool *ambiguous)
{
    *ambiguous = false;
    if (kind == KEY_PUZZLE)
        return find_by_number(key, text);
    const NoteIndex *index = kind == KEY_ID ? &key->ids : &key->names;
    KeyEntry *entry = search(index, text, compare_exactly, ambiguous);
    if (!entry)
        entry = search(index, text, table_compare, ambiguous);
    char tidy[NAME_MAX_BYTES + 1]; /* as gen read the roster */
    if (!entry && name_tidy(text, tidy, &(Error){0}))
        entry = search(index, tidy, table_compare, ambiguous);
    return *ambiguous ? NULL : entry;
}
