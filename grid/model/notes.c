#include "grid/model/notes.h"

#include <stdlib.h>
#include <string.h>

#include "grid/base/array.h"

const Note *notes_find(const Notes *notes, const char *key)
{
    for (size_t i = 0; i < notes->count; i++)
        if (strcmp(notes->items[i].key, key) == 0)
            return &notes->items[i];
    return NULL;
}

const char *notes_get(const Notes *notes, const char *key)
{
    const Note *note = notes_find(notes, key);
    return note ? note->value : NULL;
}

/* The key and the value share one allocation, which the key owns. */
static bool note_create(Note *note, const char *key, const char *value, size_t line)
{
    const size_t key_size = strlen(key) + 1, value_size = strlen(value) + 1;
    char *text = malloc(key_size + value_size);
    if (!text)
        return false;
    memcpy(text, key, key_size);
    memcpy(text + key_size, value, value_size);
    *note = (Note){text, text + key_size, line};
    return true;
}

bool notes_append(Notes *notes, const char *key, const char *value, size_t line)
{
    Note *items = array_reserve(notes->items, notes->count, &notes->capacity, sizeof *items);
    if (!items)
        return false;
    notes->items = items;
    if (!note_create(&notes->items[notes->count], key, value, line))
        return false;
    notes->count++;
    return true;
}

bool notes_set(Notes *notes, const char *key, const char *value)
{
    const Note *found = notes_find(notes, key);
    if (!found)
        return notes_append(notes, key, value, 0);
    Note *note = &notes->items[found - notes->items];
    char *old = note->key;
    if (!note_create(note, key, value, 0))
        return false;
    free(old);
    return true;
}

void notes_remove(Notes *notes, const char *key)
{
    size_t kept = 0;
    for (size_t i = 0; i < notes->count; i++) {
        if (strcmp(notes->items[i].key, key) == 0)
            free(notes->items[i].key);
        else
            notes->items[kept++] = notes->items[i];
    }
    notes->count = kept;
}

void notes_free(Notes *notes)
{
    for (size_t i = 0; i < notes->count; i++)
        free(notes->items[i].key);
    free(notes->items);
    *notes = (Notes){0};
}
