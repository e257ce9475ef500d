/* Signs that a drawing was not read as it was meant. */
#ifndef TOOLS_TRACE_MISREADING_H
#define TOOLS_TRACE_MISREADING_H

#include "tools/trace/regions.h"

/* All take the regions of the track's squares. */

/* Whether the dark looks more like the road than the light does. */
bool road_seems_dark(const Regions *regions);

/* Whether road of some size leads from the start to the finish. */
bool road_joins_marks(const Regions *regions, size_t area);

/* Whether two marks of this colour lie far apart, as when one is in a legend; if so, where. */
bool marks_lie_apart(const Regions *regions, Shade mark, GridSize size, Square places[2]);

#endif
