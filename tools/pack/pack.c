#include "tools/pack/pack.h"

#include <string.h>

#include "grid/base/text.h"
#include "tools/pack/index.h"
#include "tools/pack/kattis.h"
#include "tools/pack/test_files.h"

static bool plan(const Order *order, const Survey *survey, Layout *layout, Error *error)
{
    const size_t per_file = (size_t)order->per_file;
    *layout = (Layout){per_file, (survey->count - 1) / per_file + 1, order->kattis,
                       (size_t)order->samples};
    if (per_file > 1 && !survey->game->judge->shares_files)
        return FAIL(error, ERROR_USAGE, "--per-file: the judge's format has one %s to a file",
                    survey->game->noun);
    if (!order->kattis || layout->samples < layout->test_count)
        return true;
    if (order->samples_given)
        return FAIL(error, ERROR_UNMET,
                    "--samples %zu leaves no secret test out of %zu, and a package needs one",
                    layout->samples, layout->test_count);
    program_say((Place){0}, "warning: the only test is secret, so the package has no sample");
    layout->samples = 0;
    return true;
}

static bool report(const Order *order, const Survey *survey, const Layout *layout,
                   const Coverage *coverage, Error *error)
{
    if (!order->kattis)
        problem_warn_of_rules(survey);
    coverage_warn(coverage, survey);
    Buffer text = {0};
    buffer_printf(&text, "%zu test%s in ", layout->test_count, text_plural(layout->test_count));
    text_printable(&text, order->folder, strlen(order->folder), "");
    buffer_put(&text, '\n');
    coverage_describe(coverage, survey, &text);
    const bool ok = program_write_text(&text, error);
    buffer_free(&text);
    return ok;
}

static bool fill(const Order *order, const Invocation *invocation, const Problem *problem,
                 Folder *folder, Error *error)
{
    const Survey *survey = &problem->survey;
    Layout layout;
    TestSummary summary = {0};
    Names earlier = {0};
    const bool ok = plan(order, survey, &layout, error) &&
                    tests_stage(problem, &layout, invocation, folder, &summary, error) &&
                    (!order->kattis || package_stage(folder, survey, layout.per_file,
                                                     summary.longest_answer, error)) &&
                    (!order->force || index_earlier_files(order->folder, &earlier, error)) &&
                    folder_commit(folder, &earlier, error) &&
                    report(order, survey, &layout, &summary.coverage, error);
    names_free(&earlier);
    return ok;
}

bool pack(const Order *order, const Invocation *invocation, Status *status, Error *error)
{
    const Operands *files = &invocation->operands;
    Folder folder;
    Problem problem = {0};
    const bool ok = folder_open(&folder, order->folder, order->force, error) &&
                    (!order->kattis || package_check_name(&folder, error)) &&
                    problem_load(&problem, invocation, files->words, files->count, status, error) &&
                    fill(order, invocation, &problem, &folder, error);
    problem_free(&problem);
    folder_close(&folder);
    return ok;
}
