#include "render/frames/frame_flags.h"

const char *frame_kind_at(size_t index)
{
    static const char *const names[] = {[FRAMES_PATH] = "path", [FRAMES_SEARCH] = "search"};
    return index < LENGTH(names) ? names[index] : NULL;
}
