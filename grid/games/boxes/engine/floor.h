/* A maze as the searches see it, and the test of whether the walker can get round the box. */
#ifndef GRID_GAMES_BOXES_ENGINE_FLOOR_H
#define GRID_GAMES_BOXES_ENGINE_FLOOR_H

#include "grid/games/boxes/boxes.h"

/* In the order of the tie rule. A side of the box is named for the push that is made from it. */
typedef enum { NORTH, SOUTH, WEST, EAST } Direction;

enum { DIRECTIONS = 4, ALL_DIRECTIONS = 15 };

/* A set, with one bit for each Direction. */
typedef unsigned Directions;

/* The index of a square, in a grid that has gained a border of walls. */
typedef int32_t Spot;

typedef struct {
    size_t size;
    Spot steps[DIRECTIONS];
    Spot walker, box, target;
    bool *walls;
    Spot *faces; /* for each spot, the face that holds its top left corner */
} Floor;

/* False if the arena ran out. */
bool boxes_floor_create(Floor *floor, const Grid *grid, Arena *arena);

static inline Square floor_square(const Floor *floor, Spot spot)
{
    return (Square){spot / floor->steps[SOUTH] - 1, spot % floor->steps[SOUTH] - 1};
}

static inline bool floor_are_neighbours(const Floor *floor, Spot a, Spot b)
{
    const Spot gap = a > b ? a - b : b - a;
    return gap == 1 || gap == floor->steps[SOUTH];
}

/* Where the walker stands to push the box this way. */
static inline Spot floor_behind(const Floor *floor, Spot box, Direction push)
{
    return box - floor->steps[push];
}

static inline Directions only(Direction direction)
{
    return 1U << direction;
}

/* Of a set that is not empty. */
static inline Direction first_of(Directions set)
{
    static const uint8_t FIRST[] = {0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0};
    return (Direction)FIRST[set];
}

static inline Directions rest_of(Directions set)
{
    return set & (set - 1);
}

/* What is left to a walker on `side` if a barrier runs between `part` and the other sides. */
static inline Directions part_holding(Direction side, Directions part, bool barrier)
{
    const Directions lost = part & only(side) ? ~part : part;
    return ~(lost * barrier);
}

/* The sides of the box that a walker on `side` can walk to, that one included.
 *
 * Corners of squares lie in one face if a chain of walls joins them. Where two of the box's own
 * corners share a face, that chain and the box make a closed curve that the walker cannot cross.
 * The floor is planar, so nothing else can part two sides. A side that is itself a wall joins its
 * two corners, and drops out by the same test. */
static inline Directions floor_sides(const Floor *floor, Spot box, Direction side)
{
    const Spot *top = floor->faces + box, *bottom = top + floor->steps[SOUTH];
    return ALL_DIRECTIONS & part_holding(side, only(SOUTH), top[0] == top[1]) &
           part_holding(side, only(NORTH), bottom[0] == bottom[1]) &
           part_holding(side, only(EAST), top[0] == bottom[0]) &
           part_holding(side, only(WEST), top[1] == bottom[1]) &
           part_holding(side, only(SOUTH) | only(WEST), top[0] == bottom[1]) &
           part_holding(side, only(SOUTH) | only(EAST), top[1] == bottom[0]);
}

#endif
