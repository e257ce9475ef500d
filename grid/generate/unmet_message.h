/* The words for a request that cannot be met: which demand failed, and how. */
#ifndef GRID_GENERATE_UNMET_MESSAGE_H
#define GRID_GENERATE_UNMET_MESSAGE_H

#include "grid/generate/hill_climb.h"

/* The recipe's difficulty lies outside the bounds of its style. */
void refuse_difficulty(const Recipe *recipe, Range bounds, Error *error);

/* The effort was spent, and no puzzle made. */
void refuse_outcome(const Recipe *recipe, const Outcome *outcome, Error *error);

#endif
