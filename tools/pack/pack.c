#include "tools/pack/pack.h"

#include <string.h>

#include "grid/base/text.h"
#include "tools/pack/index.h"
#include "tools/pack/test_files.h"

static bool plan(const PackOptions *options, const SetSummary *set_summary, Layout *layout,
                 Error *error)
{
    const size_t per_file = (size_t)options->per_file;
    *layout = (Layout){per_file, (set_summary->count - 1) / per_file + 1, options->kattis,
                       (size_t)options->samples};
    if (!solved_set_check_per_file(set_summary, per_file, error))
        return false;
    if (!options->kattis || layout->samples < layout->test_count)
        return true;
    if (options->samples_given)
        return FAIL(error, ERROR_UNMET,
                    "--samples %zu leaves no secret test out of %zu, and a package needs one",
                    layout->samples, layout->test_count);
    console_say((Location){0}, "warning: the only test is secret, so the package has no sample");
    layout->samples = 0;
    return true;
}

static bool report(const PackOptions *options, const SetSummary *set_summary, const Layout *layout,
                   const Coverage *coverage, Error *error)
{
    if (!options->kattis)
        solved_set_warn_of_rules(set_summary);
    coverage_warn(coverage, set_summary);
    Buffer text = {0};
    buffer_printf(&text, "%zu test%s in ", layout->test_count, text_plural(layout->test_count));
    text_printable(&text, options->folder, strlen(options->folder), "");
    buffer_put(&text, '\n');
    coverage_describe(coverage, set_summary, &text);
    const bool ok = console_write_text(&text, error);
    buffer_free(&text);
    return ok;
}

static bool list_earlier_files(const char *folder, FileList *names, Error *error)
{
    const Game *package = NULL;
    if (!index_earlier_files(folder, names, &package, error))
        return false;
    if (package)
        kattis_earlier_files(folder, package->judge, names);
    file_list_sort(names);
    return !names->failed || FAIL_MEMORY(error);
}

static bool fill(const PackOptions *options, const Invocation *invocation, const SolvedSet *set,
                 StagedDir *folder, Error *error)
{
    const SetSummary *set_summary = &set->summary;
    Layout layout;
    TestSummary summary;
    FileList earlier = {0};
    const bool ok = plan(options, set_summary, &layout, error) &&
                    test_files_stage(set, &layout, invocation, folder, &summary, error) &&
                    (!options->kattis || kattis_stage(folder, options->version, set_summary,
                                                      &layout, &summary, error)) &&
                    (!options->force || list_earlier_files(options->folder, &earlier, error)) &&
                    staged_dir_commit(folder, &earlier, error) &&
                    report(options, set_summary, &layout, &summary.coverage, error);
    file_list_free(&earlier);
    return ok;
}

bool pack(const PackOptions *options, const Invocation *invocation, Status *status, Error *error)
{
    const Operands *files = &invocation->operands;
    StagedDir folder;
    SolvedSet set = {0};
    const bool ok = staged_dir_open(&folder, options->folder, options->force, error) &&
                    (!options->kattis || kattis_check_name(&folder, error)) &&
                    solved_set_load(&set, invocation, files->words, files->count, status, error) &&
                    fill(options, invocation, &set, &folder, error);
    solved_set_free(&set);
    staged_dir_close(&folder);
    return ok;
}
