#include "tools/pack/kattis.h"

#include <stdlib.h>
#include <string.h>

#include "tools/pack/template.h"

enum { USUAL_OUTPUT_MIB = 8, SHARED_SETTINGS = 9 };

bool kattis_check_name(const StagedDir *folder, Error *error)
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

bool kattis_stage(StagedDir *folder, const SetSummary *summary, size_t per_file,
                  size_t longest_answer, Error *error)
{
    const Judge *judge = summary->game->judge;
    const size_t max_per_file = MIN(per_file, summary->count);
    Setting settings[SHARED_SETTINGS + MAX_GAME_SETTINGS + 1] = {
        {"MIN_ROWS", (uint64_t)summary->min.rows},
        {"MAX_ROWS", (uint64_t)summary->max.rows},
        {"MIN_COLS", (uint64_t)summary->min.cols},
        {"MAX_COLS", (uint64_t)summary->max.cols},
        {"ROWS_VARY", summary->min.rows < summary->max.rows},
        {"COLS_VARY", summary->min.cols < summary->max.cols},
        {"MAX_PER_FILE", max_per_file},
        {"SEVERAL", max_per_file > 1},
        {"OUTPUT_MIB", MAX(USUAL_OUTPUT_MIB, 2 * (longest_answer >> 20) + 3)},
    };
    judge->settings(summary, settings + SHARED_SETTINGS);

    bool ok = true;
    for (size_t i = 0; ok && i < judge->file_count; i++) {
        Buffer text = {0};
        template_fill(&judge->files[i], settings, &text);
        ok = staged_dir_add(folder, judge->files[i].path, &text, error);
        buffer_free(&text);
    }
    return ok;
}
