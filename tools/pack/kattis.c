#include "tools/pack/kattis.h"

#include <stdlib.h>
#include <string.h>

#include "tools/pack/template.h"

enum { USUAL_OUTPUT_MIB = 8, SHARED_SETTINGS = 9 };

bool package_check_name(const Folder *folder, Error *error)
{
    char *path = realpath(folder->path, NULL);
    if (!path)
        return FAIL_ERRNO(error, folder->path);
    const char *name = strrchr(path, '/') + 1;
    const bool ok =
        (*name && !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789")]) ||
        FAIL(error, ERROR_USAGE,
             "a Kattis package's folder needs a name of a-z and 0-9 alone, not '%s'", name);
    free(path);
    return ok;
}

bool package_stage(Folder *folder, const Survey *survey, size_t per_file, size_t longest_answer,
                   Error *error)
{
    const Judge *judge = survey->game->judge;
    const size_t most_per_file = MIN(per_file, survey->count);
    Setting settings[SHARED_SETTINGS + MAX_GAME_SETTINGS + 1] = {
        {"MIN_ROWS", (uint64_t)survey->least.rows},
        {"MAX_ROWS", (uint64_t)survey->most.rows},
        {"MIN_COLS", (uint64_t)survey->least.cols},
        {"MAX_COLS", (uint64_t)survey->most.cols},
        {"ROWS_VARY", survey->least.rows < survey->most.rows},
        {"COLS_VARY", survey->least.cols < survey->most.cols},
        {"MAX_PER_FILE", most_per_file},
        {"SEVERAL", most_per_file > 1},
        {"OUTPUT_MIB", MAX(USUAL_OUTPUT_MIB, 2 * (longest_answer >> 20) + 3)},
    };
    judge->settings(survey, settings + SHARED_SETTINGS);

    bool ok = true;
    for (size_t i = 0; ok && i < judge->file_count; i++) {
        Buffer text = {0};
        template_fill(&judge->files[i], settings, &text);
        ok = folder_stage(folder, judge->files[i].path, &text, error);
        buffer_free(&text);
    }
    return ok;
}
