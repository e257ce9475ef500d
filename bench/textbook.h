/* What the textbook solvers share. They use nothing from the library that they are timed beside. */
#ifndef BENCH_TEXTBOOK_H
#define BENCH_TEXTBOOK_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline void *checked(void *memory)
{
    if (!memory) {
        fputs("textbook: out of memory\n", stderr);
        exit(2);
    }
    return memory;
}

static inline bool bit_is_set(const uint8_t *bits, size_t bit)
{
    return bits[bit / 8] >> bit % 8 & 1;
}

static inline void set_bit(uint8_t *bits, size_t bit)
{
    bits[bit / 8] |= (uint8_t)(1 << bit % 8);
}

#endif
