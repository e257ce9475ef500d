/* Open ground, strewn with single stones and small heaps. */
#include <string.h>

#include "grid/games/boxes/styles/lengthen.h"
#include "grid/games/boxes/styles/place_target.h"
#include "grid/games/boxes/styles/quality.h"

enum { MIN_STONE_PERCENT = 10, MAX_STONE_PERCENT = 40, PATIENCE_PER_SQUARE = 50 };

static void strew(Grid *walls, Random *random)
{
    const size_t area = grid_area(walls), percent = (size_t)random_between(random, 23, 31);
    memset(walls->squares, BOXES_FLOOR, area);
    Square stone = boxes_square_anywhere(walls, random);
    for (size_t left = area * percent / 100; left; left--) {
        grid_set(walls, stone, BOXES_WALL);
        stone = one_in(random, 3) ? boxes_square_near(walls, stone, 1, random)
                                  : boxes_square_anywhere(walls, random);
    }
}

/* Stones would wall off most of a long, narrow strip, so there a track is cleared from end to end.
 */
static void clear_track(Grid *walls, Random *random)
{
    const int onward = walls->cols > walls->rows ? SIDE_EAST : SIDE_SOUTH;
    for (Square at = {0, 0}; grid_contains(walls, at); at = beside(at, onward)) {
        grid_set(walls, at, BOXES_FLOOR);
        const Square aside = beside(at, random_between(random, 0, SIDES - 1));
        if (grid_contains(walls, aside))
            grid_set(walls, at = aside, BOXES_FLOOR);
    }
}

static bool shift_stones(GenContext *context, Square square)
{
    Grid walls = plan_walls(context);
    const Cluster cluster = boxes_cluster_from(&walls, square, &context->random);
    for (int i = 0; i < cluster.count; i++)
        toggle_wall(&walls, cluster.squares[i]);
    return true;
}

/* Too few stones, too many, or so much ground cut off that it is painted as one great rock. */
static unsigned blemishes(const GenContext *context)
{
    const Grid walls = plan_walls(context);
    const uint64_t area = grid_area(&walls);
    uint64_t stones = 0, cut_off = 0;
    for (size_t i = 0; i < area; i++) {
        stones += context->grid.squares[i] == BOXES_WALL;
        cut_off += context->grid.squares[i] == BOXES_WALL && walls.squares[i] != BOXES_WALL;
    }
    return excess(area * MIN_STONE_PERCENT / 100, stones) +
           excess(stones, area * MAX_STONE_PERCENT / 100) + excess(cut_off, area / 32);
}

static const Method SHIFTING = {shift_stones, blemishes, .accept_percent = 30};

static void sketch(GenContext *context)
{
    Grid walls = plan_walls(context);
    strew(&walls, &context->random);
    if (MAX(walls.rows, walls.cols) > 3 * MIN(walls.rows, walls.cols))
        clear_track(&walls, &context->random);
    boxes_edit_begin(context);
    boxes_lengthen(context, &SHIFTING, PATIENCE_PER_SQUARE * (uint64_t)grid_area(&walls));
    boxes_place_target(context);
}

static void edit(GenContext *context, const Solution *now)
{
    boxes_edit_plan(context, now, shift_stones);
}

static void spoil(GenContext *context, const Solution *now)
{
    boxes_edit_spoil(context, now, shift_stones);
}

static unsigned flaws(GenContext *context, const Solution *solution)
{
    return boxes_quality_flaws(context, solution) + blemishes(context);
}

const Style boxes_rubble = {
    .name = "rubble",
    .summary = "open ground strewn with stones",
    .min_side = 3,
    .limits = boxes_plan_limits,
    .sketch = sketch,
    .edit = edit,
    .spoil = spoil,
    .paint = boxes_plan_paint,
    .flaws = flaws,
};
