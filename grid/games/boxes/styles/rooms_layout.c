/* The building is cut in two by a wall or a corridor, and so on, until the parts are rooms.
 * A wall gets its doors last, when the walls that end against it are known. */
#include "grid/games/boxes/styles/rooms_layout.h"

#include <assert.h>
#include <string.h>

enum {
    SMALLEST_ROOM = 3, /* in which the box can be turned */
    LARGEST_ROOM = 9,
    /* A cut leaves at most 3/4 of a side, so cuts nest under 64 deep, and each leaves 3 jobs. */
    MAX_JOBS = 256,
};

/* Indexed by axis: 0 for rows, 1 for columns. */
typedef struct {
    int start[2], size[2];
} Area;

typedef struct {
    Area area;
    bool is_wall; /* that awaits its doors; otherwise floor that awaits its walls */
} PendingArea;

typedef struct {
    Grid *walls;
    Random *random;
    PendingArea jobs[MAX_JOBS];
    size_t job_count;
} Builder;

static Area slice(Area area, int axis, int offset, int size)
{
    area.start[axis] += offset;
    area.size[axis] = size;
    return area;
}

static void fill(Builder *builder, Area area, char symbol)
{
    for (int row = area.start[0]; row < area.start[0] + area.size[0]; row++)
        memset(grid_row(builder->walls, row) + area.start[1], symbol, (size_t)area.size[1]);
}

static Square square_in(Builder *builder, Area area)
{
    const int row = random_between(builder->random, 0, area.size[0] - 1);
    const int col = random_between(builder->random, 0, area.size[1] - 1);
    return (Square){area.start[0] + row, area.start[1] + col};
}

static void postpone(Builder *builder, Area area, bool is_wall)
{
    assert(builder->job_count < MAX_JOBS);
    builder->jobs[builder->job_count++] = (PendingArea){area, is_wall};
}

static void raise_wall(Builder *builder, Area wall)
{
    fill(builder, wall, BOXES_WALL);
    postpone(builder, wall, true);
}

/* Whether the wall on this side of a door is more than a lone post. */
static bool is_jamb(const Grid *walls, Square door, int side)
{
    const Square jamb = beside(door, side);
    return is_wall(walls, jamb) &&
           (is_wall(walls, beside(jamb, side)) || is_wall(walls, beside(jamb, side ^ 2)) ||
            is_wall(walls, beside(jamb, side ^ 3)));
}

bool boxes_rooms_is_doorway(const Grid *walls, Square square)
{
    for (int side = 0; side < SIDES; side += 2)
        if (!is_wall(walls, beside(square, side)) && !is_wall(walls, beside(square, side ^ 1)))
            return is_jamb(walls, square, side ^ 2) && is_jamb(walls, square, side ^ 3);
    return false;
}

/* A door in the corner of a room lets the walker through, but seldom the box. */
static bool is_in_corner(const Grid *walls, Square door)
{
    return boxes_walls_around(walls, door) > 2;
}

/* Opens the first suitable place along the wall from a random one. False if there is none. */
static bool open_door(Builder *builder, Area wall, bool corners_too)
{
    const int axis = wall.size[1] > wall.size[0], length = wall.size[axis];
    const int first = random_between(builder->random, 0, length - 1);
    for (int i = 0; i < length; i++) {
        const Area place = slice(wall, axis, (first + i) % length, 1);
        const Square door = {place.start[0], place.start[1]};
        if (is_wall(builder->walls, door) && boxes_rooms_is_doorway(builder->walls, door) &&
            (corners_too || !is_in_corner(builder->walls, door))) {
            grid_set(builder->walls, door, BOXES_FLOOR);
            return true;
        }
    }
    return false;
}

/* One door keeps the building connected. More make loops, by which the walker gets round. */
static void open_doors(Builder *builder, Area wall)
{
    const int length = MAX(wall.size[0], wall.size[1]);
    if (!open_door(builder, wall, false))
        open_door(builder, wall, true);
    for (int more = (length + random_between(builder->random, 0, 9) - 4) / 10; more > 0; more--)
        open_door(builder, wall, one_in(builder->random, 2));
}

static Area inside(Area room)
{
    return slice(slice(room, 0, 1, room.size[0] - 2), 1, 1, room.size[1] - 2);
}

/* Rows of shelves, with aisles between them and all round. */
static void set_racks(Builder *builder, Area room)
{
    const int axis = room.size[0] > room.size[1];
    Area racks = inside(room);
    racks = slice(racks, !axis, random_between(builder->random, 0, 1), racks.size[!axis] - 1);
    for (int offset = (racks.size[axis] + 1) % 2 * random_between(builder->random, 0, 1);
         offset < racks.size[axis]; offset += 2)
        fill(builder, slice(racks, axis, offset, 1), BOXES_WALL);
}

/* Makes the room L-shaped. */
static void fill_corner(Builder *builder, Area room)
{
    for (int axis = 0; axis < 2; axis++) {
        const int size = random_between(builder->random, 1, (room.size[axis] - 1) / 2);
        room = slice(room, axis, one_in(builder->random, 2) ? 0 : room.size[axis] - size, size);
    }
    fill(builder, room, BOXES_WALL);
}

/* The larger the room, the more it may hold. */
static void furnish(Builder *builder, Area room)
{
    const int narrow = MIN(room.size[0], room.size[1]), wide = MAX(room.size[0], room.size[1]);
    if (narrow < SMALLEST_ROOM || wide == SMALLEST_ROOM)
        return;
    const int roll = random_between(builder->random, 0, narrow + wide - 3);
    if (roll >= 6 && wide >= 6)
        set_racks(builder, room);
    else if (roll >= 5)
        grid_set(builder->walls, square_in(builder, inside(room)), BOXES_WALL);
    else if (roll >= 3)
        fill_corner(builder, room);
}

/* How wide a corridor this cut gets, or 0 for a plain wall. */
static int corridor_width(Builder *builder, Area area, int axis)
{
    const int spare = area.size[axis] - 2 * SMALLEST_ROOM - 2;
    if (spare < 1 || area.size[!axis] < 7 || !one_in(builder->random, 3))
        return 0;
    return random_between(builder->random, 1, MIN(spare, area.size[!axis] < 24 ? 2 : 3));
}

static void cut(Builder *builder, Area area, int axis)
{
    const int corridor = corridor_width(builder, area, axis);
    const int thickness = corridor ? corridor + 2 : 1, rest = area.size[axis] - thickness;
    const bool narrow = rest < 2 * SMALLEST_ROOM || one_in(builder->random, 4);
    const int min = MAX(rest / 4, narrow ? SMALLEST_ROOM - 1 : SMALLEST_ROOM);
    const int offset = random_between(builder->random, min, rest - min);
    raise_wall(builder, slice(area, axis, offset, 1));
    if (corridor)
        raise_wall(builder, slice(area, axis, offset + thickness - 1, 1));
    postpone(builder, slice(area, axis, 0, offset), false);
    postpone(builder, slice(area, axis, offset + thickness, rest - offset), false);
}

/* Mostly cuts across the longer side. The `whole` building is cut even if it is small. */
static void lay_out(Builder *builder, Area area, bool whole)
{
    const int lean = random_between(builder->random, -4, 4);
    int axis = area.size[1] + lean > area.size[0];
    if (area.size[axis] < 2 * SMALLEST_ROOM + 1)
        axis = area.size[1] > area.size[0];
    const int length = area.size[axis];
    const int largest = random_between(builder->random, 5, LARGEST_ROOM);
    if (length > largest || (whole && length >= 5))
        cut(builder, area, axis);
    else
        furnish(builder, area);
}

void boxes_rooms_layout(Grid *walls, int margin, Random *random)
{
    Builder builder = {.walls = walls, .random = random};
    const Area whole = {{margin, margin}, {walls->rows - 2 * margin, walls->cols - 2 * margin}};
    memset(walls->squares, BOXES_WALL, grid_area(walls));
    fill(&builder, whole, BOXES_FLOOR);
    lay_out(&builder, whole, true);
    while (builder.job_count) {
        const PendingArea job = builder.jobs[--builder.job_count];
        if (job.is_wall)
            open_doors(&builder, job.area);
        else
            lay_out(&builder, job.area, false);
    }
}
