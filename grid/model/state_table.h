/* The states that a search has found, numbered in that order, each with a record of the caller's.
 */
#ifndef GRID_MODEL_STATE_TABLE_H
#define GRID_MODEL_STATE_TABLE_H

#include "grid/model/moves.h"

#define NO_STATE SIZE_MAX

/* Indices and hashes have 32 bits. */
enum { STATE_TABLE_MAX = 1 << 30 };

/* `StateTable table = {.arena = arena, .record_size = sizeof(Record)}` is empty. */
typedef struct {
    Arena *arena;
    size_t record_size; /* may be 0 */
    State *states;
    void *records; /* both arrays may move when a state is added */
    size_t count, capacity;
    uint32_t *slots; /* a hash table of 2 * capacity indices, each plus 1 */
} StateTable;

/* The state's index, or NO_STATE. */
size_t state_table_find(const StateTable *table, State state);

/* Appends a state that is not in the table, and a copy of its record. False if memory ran out. */
bool state_table_add(StateTable *table, State state, const void *record);

#endif
