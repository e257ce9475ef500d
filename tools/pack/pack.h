/* From a set to a folder of tests. */
#ifndef TOOLS_PACK_PACK_H
#define TOOLS_PACK_PACK_H

#include "tools/pack/kattis.h"

typedef struct {
    const char *folder;
    bool kattis, force;
    KattisVersion version;
    uint64_t per_file, samples;
    bool samples_given;
} PackOptions;

bool pack(const PackOptions *options, const Invocation *invocation, Status *status, Error *error);

#endif
