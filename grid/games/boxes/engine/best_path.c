#include "grid/games/boxes/engine/best_path.h"

#include <string.h>

typedef struct {
    Spot walker, box;
} Placement;

static Direction direction_of(const Floor *floor, Spot step)
{
    Direction direction = NORTH;
    while (floor->steps[direction] != step)
        direction++;
    return direction;
}

static Direction opposite(Direction direction)
{
    return (Direction)(direction ^ 1);
}

static size_t write_walk(Walks *walks, Placement at, Direction push, char *steps)
{
    const Floor *floor = walks->floor;
    const Spot behind = floor_behind(floor, at.box, push);
    if (at.walker == behind)
        return 0;
    if (floor_are_neighbours(floor, at.walker, at.box)) {
        const Direction side = direction_of(floor, at.box - at.walker);
        if (walks_turn_is_open(floor, at.box, side, push)) {
            steps[0] = (char)opposite(push);
            steps[1] = (char)side;
            return 2;
        }
    }
    return boxes_walks_write(walks, at.box, at.walker, behind, steps);
}

/* Writes the Directions of the first leg that ends in one of these pushes. No leg is the beginning
 * of another, so the first leg also begins the first path. Returns its length. */
static size_t write_leg(Walks *walks, Placement at, Directions pushes, char *leg, char *rival)
{
    size_t length = 0;
    for (; pushes; pushes = rest_of(pushes)) {
        size_t rival_length = write_walk(walks, at, first_of(pushes), rival);
        rival[rival_length++] = (char)first_of(pushes);
        if (!length || memcmp(rival, leg, MIN(length, rival_length)) < 0)
            memcpy(leg, rival, length = rival_length);
    }
    return length;
}

const char *boxes_best_path(const Routes *routes, const Pushes *pushes, Walks *walks, Arena *arena)
{
    const Floor *floor = pushes->floor;
    const uint64_t size = routes->start.walks + (uint64_t)pushes->count + 1;
    char *const path = size < SIZE_MAX ? arena_alloc(arena, (size_t)size, 1) : NULL;
    char *const rival = arena_alloc(arena, floor->size, 1);
    if (!path || !rival)
        return NULL;

    Placement at = {floor->walker, floor->box};
    Directions choices = routes->start.pushes;
    for (char *letter = path;;) {
        for (size_t left = write_leg(walks, at, choices, letter, rival); left > 1; left--, letter++)
            *letter = "nswe"[(int)*letter];
        const Direction push = (Direction)*letter;
        *letter++ = "NSWE"[push];
        at = (Placement){at.box, at.box + floor->steps[push]};
        if (at.box == floor->target) {
            *letter = '\0';
            return path;
        }
        choices = routes->choices[at.box][push];
    }
}
