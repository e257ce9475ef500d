#include "grid/games/boxes/engine/pushes.h"

bool boxes_pushes_create(Pushes *pushes, const Floor *floor, Directions sides, Arena *arena)
{
    *pushes = (Pushes){.floor = floor, .width = 1, .widest = 1};
    /* A layer lies on squares of one colour of a chessboard. */
    const size_t capacity = floor->size / 2 + 1;
    Marks *marks = pushes->marks = arena_alloc(arena, floor->size, sizeof *marks);
    pushes->layer = arena_alloc(arena, capacity, sizeof(Spot));
    pushes->next = arena_alloc(arena, capacity, sizeof(Spot));
    if (!marks || !pushes->layer || !pushes->next)
        return false;
    for (size_t spot = 0; spot < floor->size; spot++)
        marks[spot] = (Marks){.settled = (uint8_t)(floor->walls[spot] * ALL_DIRECTIONS)};
    marks[floor->box].arrivals = (uint8_t)sides;
    pushes->layer[0] = floor->box;
    return true;
}

static Directions unsettled(Marks marks)
{
    return marks.arrivals & ~(Directions)marks.settled;
}

/* Returns the sides that this settles. */
static Directions settle(const Floor *floor, Marks *marks, Spot box)
{
    Directions sides = 0;
    for (Directions left = unsettled(*marks); left; left &= ~sides)
        sides |= floor_sides(floor, box, first_of(left));
    marks->settled |= (uint8_t)sides;
    return sides;
}

/* Lands a push, or an empty set of them, and lists the spot if it is the first to arrive there in
 * this layer. Returns the end of the list. Without a branch, since none could be predicted. */
static Spot *land(Marks *marks, Spot *end, Spot to, Directions push)
{
    const Marks old = marks[to];
    const Directions arrival = push & ~(Directions)old.settled;
    marks[to].arrivals = (uint8_t)(old.arrivals | arrival);
    *end = to;
    return end + ((arrival != 0) & (unsettled(old) == 0));
}

/* A push changes the box's colour on a chessboard, so none lands within the layer that it leaves,
 * and each spot can be settled and pushed from in one visit. */
void boxes_pushes_advance(Pushes *pushes)
{
    const Floor floor = *pushes->floor;
    Marks *const marks = pushes->marks;
    Spot *const layer = pushes->layer, *const next = pushes->next;
    Spot *end = next;
    for (size_t i = 0, count = pushes->width; i < count; i++) {
        const Spot box = layer[i];
        const Directions sides = settle(&floor, &marks[box], box);
        end = land(marks, end, box + floor.steps[NORTH], sides & only(NORTH));
        end = land(marks, end, box + floor.steps[SOUTH], sides & only(SOUTH));
        end = land(marks, end, box - 1, sides & only(WEST));
        end = land(marks, end, box + 1, sides & only(EAST));
    }
    pushes->layer = next;
    pushes->next = layer;
    pushes->width = (size_t)(end - next);
    pushes->widest = MAX(pushes->widest, pushes->width);
    pushes->count++;
}
