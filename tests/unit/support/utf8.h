/* For the tests and the fuzzers. */
#ifndef TESTS_UNIT_SUPPORT_UTF8_H
#define TESTS_UNIT_SUPPORT_UTF8_H

#include "grid/base/text.h"

static inline bool utf8_is_valid(const char *text)
{
    uint32_t code;
    for (size_t length; *text; text += length) {
        length = utf8_decode(text, &code);
        if (!length)
            return false;
    }
    return true;
}

#endif
