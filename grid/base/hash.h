/* The 64-bit FNV-1a hash, which is the same on every machine. */
#ifndef GRID_BASE_HASH_H
#define GRID_BASE_HASH_H

#include "grid/base/base.h"

#define HASH_START UINT64_C(0xCBF29CE484222325)

/* Continues a hash over more bytes. */
static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001B3);
    return hash;
}

#endif
