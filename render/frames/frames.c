#include "render/frames/frames.h"

bool frames_check(const Settings *settings, Error *error)
{
    (void)settings, (void)error;
    return true;
}

bool frames_write(const RenderJob *job, Error *error)
{
    (void)job;
    return FAIL(error, ERROR_UNMET, "this render cannot draw frames");
}
