/* Blobs are placed by trying random spots, and keeping those that are far enough from all the
 * others. Each then grows as a chain of discs, until it is long enough or is blocked. */
#include "grid/games/race/styles/scatter.h"

#include <stdlib.h>
#include <string.h>

#include "grid/games/race/rules.h"

enum { MAX_LOBES = 14, THROWS_PER_SPOT = 12 };

int race_scatter_scale(GridSize size)
{
    return race_isqrt((int64_t)race_style_side(size) * UNIT * UNIT / USUAL_SIDE);
}

/* About how many of the smallest blobs would fit side by side. */
static int count_spots(GridSize size, Terrain terrain)
{
    const int pitch = 2 * terrain.small + terrain.near;
    return scaled(size.rows * size.cols, UNIT * UNIT, pitch * pitch) + 1;
}

static int max_lobes(GridSize size, Terrain terrain)
{
    return 4 * count_spots(size, terrain) + 2 * MAX_LOBES;
}

StyleLimits race_scatter_limits(const Recipe *recipe, Terrain terrain)
{
    const GridSize size = recipe->size;
    const size_t lobes = (size_t)max_lobes(size, terrain);
    const int speed = MIN(race_style_cap(recipe), MAX(2 * race_scatter_scale(size) / UNIT, 1));
    const int max_steps = 5 * (size.rows + size.cols) / (2 * speed) + 4;
    return race_style_limits(recipe, sizeof(Scatter) + lobes * sizeof(Lobe), 0,
                             (Range){3, (uint64_t)max_steps});
}

/* A place near the top left corner, or along a side of the grid from it. */
static FixedPoint near_corner(GridSize size, int inset, Random *random)
{
    const FixedPoint corner = far_corner(size);
    const bool wide = corner.col >= corner.row;
    const int along = random_between(random, 0, MIN(corner.row, corner.col) / 3);
    return (FixedPoint){inset + (wide ? along : 0), inset + (wide ? 0 : along)};
}

static Gate gate_at(FixedPoint at, FixedPoint way, int scale, Random *random)
{
    const int length = random_between(random, 3 * scale, 5 * scale) / UNIT;
    return (Gate){at, abs(way.col) >= abs(way.row), MAX(length, 2)};
}

void race_scatter_begin(GenContext *context, Terrain terrain)
{
    const GridSize size = context->recipe->size;
    Scatter *scatter = context->plan;
    Random *random = &context->random;
    *scatter = (Scatter){.size = size, .terrain = terrain, .capacity = max_lobes(size, terrain)};
    const int scale = race_scatter_scale(size),
              inset = MIN(5 * scale / 2, (race_style_side(size) - 4) * UNIT / 8);
    const FixedPoint corner = far_corner(size);
    FixedPoint from = near_corner(size, inset, random);
    FixedPoint to = point_difference(near_corner(size, inset, random), corner);
    if (one_in(random, 2)) {
        from.row = corner.row - from.row;
        to.row = corner.row - to.row;
    }
    if (one_in(random, 2)) {
        from.col = corner.col - from.col;
        to.col = corner.col - to.col;
    }
    const FixedPoint way = point_difference(from, to);
    const int span = MAX(abs(way.row), abs(way.col));
    const int steps = (int)MIN(context->recipe->difficulty.high, GRID_MAX_SIDE);
    const int run =
        MIN(race_style_run(steps, race_style_cap(context->recipe)), GRID_MAX_SIDE) * UNIT;
    const FixedPoint spare = point_scaled(way, MAX(span - run, 0), 2 * span);
    scatter->start = gate_at(point_add(from, spare), way, scale, random);
    scatter->finish = gate_at(point_difference(spare, to), way, scale, random);
}

static int gate_clearance(Gate gate, FixedPoint at)
{
    return race_point_distance(gate.at, at) - gate.length * UNIT / 3;
}

/* Islands keep within the grid, and rocks keep off the gates. */
static int shore_clearance(const Scatter *scatter, FixedPoint at)
{
    if (!scatter->terrain.blobs_are_road) {
        const int start = gate_clearance(scatter->start, at),
                  finish = gate_clearance(scatter->finish, at);
        return MIN(start, finish);
    }
    const FixedPoint rest = point_difference(at, far_corner(scatter->size));
    return MIN(MIN(at.row, at.col), MIN(rest.row, rest.col)) + scatter->terrain.near +
           (MIN(scatter->size.rows, scatter->size.cols) < FRAMED_SIDE ? UNIT : 0);
}

/* Stops early, with some number below `needed`, if the clearance is less than that. */
static int clearance_from(const Scatter *scatter, FixedPoint at, int own, int needed)
{
    int min = scatter->terrain.large + scatter->terrain.far;
    for (int i = 0; i < scatter->count && min >= needed; i++) {
        const Lobe *lobe = &scatter->lobes[i];
        if (points_are_within(lobe->disc.at, at, lobe->disc.radius + min) && lobe->blob != own)
            min = race_point_distance(lobe->disc.at, at) - lobe->disc.radius;
    }
    if (min < needed)
        return min;
    const int shore = shore_clearance(scatter, at);
    return MIN(min, shore);
}

bool race_scatter_is_clear(const Scatter *scatter, Disc disc, int own)
{
    return clearance_from(scatter, disc.at, own, disc.radius) >= disc.radius;
}

bool race_scatter_squeeze_in(const Scatter *scatter, Disc *disc, int own, int gap)
{
    const int small = scatter->terrain.small;
    const int radius = clearance_from(scatter, disc->at, own, small + gap) - gap;
    disc->radius = MIN(disc->radius, radius);
    return disc->radius >= small;
}

/* Thin blobs grow long, as hedges or spits; fat ones stay short. */
void race_scatter_add_blob(Scatter *scatter, Disc first, Random *random)
{
    const Terrain terrain = scatter->terrain;
    const int blob = scatter->blobs++;
    const int longest = scaled(terrain.reach, terrain.small, first.radius);
    const int length = random_between(random, longest / 3, longest);
    int left = MIN(length / first.radius, MAX_LOBES - 1);
    FixedPoint heading = race_random_vector(random, first.radius);
    Disc last = first;
    scatter->lobes[scatter->count++] = (Lobe){first, blob};
    for (int misses = 0; left > 0 && misses < 3 && scatter->count < scatter->capacity;) {
        heading =
            race_point_turned(heading, random_between(random, -terrain.wiggle, terrain.wiggle));
        const int radius = scaled(first.radius, random_between(random, 70, 105), 100);
        Disc disc = {point_add(last.at, heading), MAX(radius, terrain.small)};
        if (race_scatter_squeeze_in(scatter, &disc, blob, terrain.near)) {
            scatter->lobes[scatter->count++] = (Lobe){last = disc, blob};
            left--;
        } else {
            /* Blocked: grow the other way from the first lobe. */
            heading = race_point_turned(heading, FULL_TURN / 2);
            last = first;
            misses++;
        }
    }
}

void race_scatter_throw(Scatter *scatter, FixedPoint at, Random *random)
{
    const Terrain terrain = scatter->terrain;
    Disc disc = {at, one_in(random, 3) ? terrain.small
                                       : random_between(random, terrain.small, terrain.large)};
    const int gap = random_between(random, terrain.near, terrain.far);
    if (scatter->count < scatter->capacity && race_scatter_squeeze_in(scatter, &disc, NO_BLOB, gap))
        race_scatter_add_blob(scatter, disc, random);
}

void race_scatter_fill(Scatter *scatter, Random *random)
{
    for (int i = THROWS_PER_SPOT * count_spots(scatter->size, scatter->terrain); i > 0; i--)
        race_scatter_throw(
            scatter, race_random_point(random, scatter->size, scatter->terrain.small / 2), random);
}

Lobe *race_scatter_nearest(Scatter *scatter, FixedPoint at)
{
    Lobe *nearest = scatter->lobes;
    for (int i = 0, min = INT32_MAX; i < scatter->count; i++) {
        const Disc disc = scatter->lobes[i].disc;
        const int distance = race_point_distance(disc.at, at) - disc.radius;
        nearest = distance < min ? &scatter->lobes[i] : nearest;
        min = MIN(distance, min);
    }
    return nearest;
}

static bool paint_gate(const Scatter *scatter, Gate gate, char symbol, Grid *grid)
{
    const Square middle = race_point_square(gate.at, scatter->size);
    if (grid_at(grid, middle) != RACE_ROAD)
        return false;
    grid_set(grid, middle, symbol);
    for (int side = -1; side <= 1; side += 2) {
        const Velocity along = {gate.upright ? side : 0, gate.upright ? 0 : side};
        Square at = race_moved(middle, along);
        for (int left = (gate.length - (side < 0)) / 2;
             left > 0 && race_symbol(grid, at) == RACE_ROAD; left--) {
            grid_set(grid, at, symbol);
            at = race_moved(at, along);
        }
    }
    return true;
}

bool race_scatter_paint(GenContext *context)
{
    const Scatter *scatter = context->plan;
    Grid *grid = &context->grid;
    const bool islands = scatter->terrain.blobs_are_road;
    memset(grid->squares, islands ? RACE_OFF_ROAD : RACE_ROAD, grid_area(grid));
    for (int i = 0; i < scatter->count; i++)
        race_disc_fill(scatter->lobes[i].disc, islands ? RACE_ROAD : RACE_OFF_ROAD, grid);
    if (scatter->terrain.small >= UNIT)
        race_style_smooth(grid);
    return scatter->count > 0 && paint_gate(scatter, scatter->start, RACE_START, grid) &&
           paint_gate(scatter, scatter->finish, RACE_FINISH, grid) && race_cuts_paint(context);
}
