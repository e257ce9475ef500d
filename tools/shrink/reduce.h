/* Makes a counterexample as small as it will go. */
#ifndef TOOLS_SHRINK_REDUCE_H
#define TOOLS_SHRINK_REDUCE_H

#include "tools/shrink/counterexample.h"

bool reduce(Counterexample *example, Error *error);

#endif
