/* Finding a puzzle that does what its case is for. */
#ifndef GRID_GENERATE_SUITE_SEARCH_H
#define GRID_GENERATE_SUITE_SEARCH_H

#include "grid/generate/suite_cases.h"

/* Leaves the best puzzle that it finds in the draft's grid, whose size is set. False if none meets
 * the case's conditions. */
bool suite_search(Draft *draft);

#endif
