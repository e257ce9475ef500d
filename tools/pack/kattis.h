/* What a Kattis problem package has besides its tests. */
#ifndef TOOLS_PACK_KATTIS_H
#define TOOLS_PACK_KATTIS_H

#include "grid/judge/judge.h"
#include "tools/pack/staged_dir.h"

/* A package's folder gives the problem its short name, which must match [a-z0-9]+. */
bool kattis_check_name(const StagedDir *folder, Error *error);

/* `longest_answer` is the size of the largest answer file. */
bool kattis_stage(StagedDir *folder, const SetSummary *summary, size_t per_file,
                  size_t longest_answer, Error *error);

#endif
