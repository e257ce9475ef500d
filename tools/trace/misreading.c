#include "tools/trace/misreading.h"

/* A mark at the end of a light road has dark on three sides, and one at the end of a dark road has
 * light on three. So what counts is which of the two is enclosed, and joins start to finish. */
bool road_seems_dark(const Regions *regions)
{
    double between[SHADES][2] = {{0}}; /* the view from both marks, by shade and is_margin */
    double light[SHADES] = {0};        /* the view of any light, by mark */
    for (const Region *region = regions->items; region < regions->items + regions->count;
         region++) {
        between[region->shade][region->is_margin] +=
            MIN(region->view[SHADE_GREEN], region->view[SHADE_RED]);
        for (Shade mark = 0; region->shade == SHADE_LIGHT && mark < SHADES; mark++)
            light[mark] += region->view[mark];
    }
    const double glimpse = FULL_TURN / 8.0;
    const double dark_road = between[SHADE_DARK][false], light_road = between[SHADE_LIGHT][false];
    if (MAX(light[SHADE_GREEN], light[SHADE_RED]) < glimpse / 2)
        return dark_road + between[SHADE_DARK][true] > glimpse;
    const bool walled_in = light_road > glimpse && light_road > 2 * between[SHADE_LIGHT][true];
    return dark_road > MAX(light_road, glimpse) && !walled_in;
}

bool road_joins_marks(const Regions *regions, size_t area)
{
    enum { MIN_SHARE = 100 };
    for (const Region *region = regions->items; region < regions->items + regions->count; region++)
        if (region->shade == SHADE_LIGHT && region->area * MIN_SHARE >= area &&
            region->view[SHADE_GREEN] > 0 && region->view[SHADE_RED] > 0)
            return true;
    return false;
}

static int gap_between(const Region *a, const Region *b)
{
    return MAX(MAX(a->min.row - b->max.row, b->min.row - a->max.row),
               MAX(a->min.col - b->max.col, b->min.col - a->max.col));
}

bool marks_lie_apart(const Regions *regions, Shade mark, GridSize size, Square places[2])
{
    const int far = MAX(MAX(size.rows, size.cols) / 5, 3);
    Region group = {0}; /* the marks so far, each of which was near those before it */
    for (size_t i = 0; i < (size_t)size.rows * (size_t)size.cols; i++) {
        const Region *region = &regions->items[regions->labels[i]];
        if (region->shade != mark)
            continue;
        const bool is_first = group.area == 0;
        places[!is_first] = (Square){(int)(i / (size_t)size.cols), (int)(i % (size_t)size.cols)};
        if (is_first)
            group = *region;
        if (gap_between(&group, region) > far)
            return true;
        group.min.col = MIN(group.min.col, region->min.col);
        group.max =
            (Square){MAX(group.max.row, region->max.row), MAX(group.max.col, region->max.col)};
    }
    return false;
}
