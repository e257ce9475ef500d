#include "grid/model/state_table.h"

#include <string.h>

enum { FIRST_CAPACITY = 256 };

/* The slot that holds this state, or the empty one that would. */
static uint32_t *slot_of(const StateTable *table, State state)
{
    const uint64_t key = (uint64_t)(uint16_t)state.player.row << 48 |
                         (uint64_t)(uint16_t)state.player.col << 32 |
                         (uint64_t)(uint16_t)state.rest.row << 16 | (uint16_t)state.rest.col;
    const uint64_t hash = (key ^ key >> 29) * UINT64_C(0x9e3779b97f4a7c15);
    for (size_t i = (size_t)(hash >> 32);; i++) {
        uint32_t *slot = &table->slots[i & (2 * table->capacity - 1)];
        if (!*slot || state_equal(table->states[*slot - 1], state))
            return slot;
    }
}

size_t state_table_find(const StateTable *table, State state)
{
    const uint32_t slot = table->count ? *slot_of(table, state) : 0;
    return slot ? slot - 1 : NO_STATE;
}

static bool grow(StateTable *table)
{
    const size_t capacity = MAX(2 * table->capacity, (size_t)FIRST_CAPACITY);
    if (capacity > STATE_TABLE_MAX)
        return false;
    Arena *arena = table->arena;
    State *states = arena_grow(arena, table->states, table->count, capacity, sizeof *states);
    void *records = arena_grow(arena, table->records, table->count, capacity, table->record_size);
    uint32_t *slots = arena_zeroed(arena, 2 * capacity, sizeof *slots);
    if (!states || !records || !slots)
        return false;
    *table =
        (StateTable){arena, table->record_size, states, records, table->count, capacity, slots};
    for (size_t i = 0; i < table->count; i++)
        *slot_of(table, states[i]) = (uint32_t)i + 1;
    return true;
}

bool state_table_add(StateTable *table, State state, const void *record)
{
    if (table->count == table->capacity && !grow(table))
        return false;
    if (table->record_size)
        memcpy((char *)table->records + table->count * table->record_size, record,
               table->record_size);
    table->states[table->count++] = state;
    *slot_of(table, state) = (uint32_t)table->count;
    return true;
}
