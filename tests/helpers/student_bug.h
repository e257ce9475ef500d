/* The one bug that a student's program is told to have: NAME, or NAME:NUMBER. */
#ifndef TESTS_HELPERS_STUDENT_BUG_H
#define TESTS_HELPERS_STUDENT_BUG_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char bug[40];
static int number;

static inline void set_bug(const char *text)
{
    const size_t length = strcspn(text, ":");
    snprintf(bug, sizeof bug, "%.*s", (int)length, text);
    number = text[length] ? atoi(text + length + 1) : 0;
}

static inline bool is(const char *name)
{
    return bug[0] == name[0] && bug[1] == name[1] && strcmp(bug, name) == 0;
}

static inline bool is_numbered(const char *name, int value)
{
    return number == value && is(name);
}

/* A binary heap of items, the least rank first. */
typedef struct {
    long long rank;
    int item;
} Ranked;

static Ranked heap[1 << 21];
static int heap_count;

static inline void heap_add(long long rank, int item)
{
    int at = heap_count++;
    for (; at > 0 && rank < heap[(at - 1) / 2].rank; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = (Ranked){rank, item};
}

static inline int heap_take(void)
{
    const Ranked first = heap[0], last = heap[--heap_count];
    int at = 0;
    for (int child = 1; child < heap_count; at = child, child = 2 * at + 1) {
        child += child + 1 < heap_count && heap[child + 1].rank < heap[child].rank;
        if (heap[child].rank >= last.rank)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return first.item;
}

#endif
