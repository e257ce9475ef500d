/* Turns a problem's puzzles into numbered .in and .ans files, and their index. */
#ifndef TOOLS_PACK_TEST_FILES_H
#define TOOLS_PACK_TEST_FILES_H

#include "grid/cli/solved_set.h"
#include "tools/pack/coverage.h"
#include "tools/pack/staged_dir.h"

/* Where the puzzles go. */
typedef struct {
    size_t per_file, test_count;
    bool kattis;
    size_t samples;
} Layout;

typedef struct {
    Coverage coverage;
    size_t longest_answer; /* in bytes */
    uint64_t hashes[2];    /* of all the inputs, and of all the answers */
} TestSummary;

bool test_files_stage(const SolvedSet *set, const Layout *layout, const Invocation *invocation,
                      StagedDir *folder, TestSummary *summary, Error *error);

#endif
