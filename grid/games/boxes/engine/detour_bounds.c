#include "grid/games/boxes/engine/detour_bounds.h"

static const FloorRect no_rect = {INT16_MAX, -1, INT16_MAX, -1};

static FloorRect rect_of(int top, int bottom, int left, int right)
{
    return (FloorRect){(int16_t)top, (int16_t)bottom, (int16_t)left, (int16_t)right};
}

static FloorRect rect_hull(FloorRect a, FloorRect b)
{
    return rect_of(MIN(a.top, b.top), MAX(a.bottom, b.bottom), MIN(a.left, b.left),
                   MAX(a.right, b.right));
}

static int floor_height(const Floor *floor)
{
    return (int)(floor->size / (size_t)floor->steps[SOUTH]);
}

/* A face is named for its first corner, so its rectangle is begun before it is added to. */
const FloorRect *boxes_face_rects(const Floor *floor, Arena *arena)
{
    FloorRect *rects = arena_alloc(arena, floor->size, sizeof *rects);
    if (!rects)
        return NULL;
    Spot corner = 0;
    for (int row = 0, height = floor_height(floor); row < height; row++)
        for (int col = 0; col < floor->steps[SOUTH]; col++, corner++) {
            const FloorRect around = rect_of(row - 1, row, col - 1, col);
            const Spot face = floor->faces[corner];
            rects[face] = face == corner ? around : rect_hull(rects[face], around);
        }
    return rects;
}

Detour boxes_detour(const Floor *floor, const FloorRect *face_rects, Spot box, Spot from, Spot to)
{
    /* Clockwise from the top: each neighbour, and the corner that follows it. */
    const Spot stride = floor->steps[SOUTH];
    const Spot neighbours[] = {box - stride, box + 1, box + stride, box - 1};
    const Spot corners[] = {box + 1, box + stride + 1, box + stride, box};
    Detour detour = {{no_rect, no_rect}};
    bool side = false;
    for (size_t i = 0; i < LENGTH(corners); i++) {
        side ^= neighbours[i] == from || neighbours[i] == to;
        detour.around[side] = rect_hull(detour.around[side], face_rects[floor->faces[corners[i]]]);
    }
    return detour;
}

/* Two of the loop's steps are onto the box and off it. */
static uint64_t walk_around(FloorRect rect)
{
    return 2 * (uint64_t)(rect.bottom - rect.top + rect.right - rect.left) - 2;
}

uint64_t boxes_detour_min_length(Detour detour)
{
    return MIN(walk_around(detour.around[0]), walk_around(detour.around[1]));
}

FloorRect boxes_detour_fence(const Floor *floor, Detour detour, uint64_t length)
{
    FloorRect fence = no_rect;
    for (size_t side = 0; side < LENGTH(detour.around); side++) {
        const FloorRect rect = detour.around[side];
        if (length < walk_around(rect))
            continue;
        const int out = (int)MIN((length - walk_around(rect)) / 2, GRID_MAX_SIDE) + 1;
        fence = rect_hull(fence, rect_of(MAX(rect.top - out, 0),
                                         MIN(rect.bottom + out, floor_height(floor) - 1),
                                         MAX(rect.left - out, 0),
                                         MIN(rect.right + out, floor->steps[SOUTH] - 1)));
    }
    return fence;
}
