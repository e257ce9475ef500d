/* maze: corridors and dead ends, from one corner to the opposite one. */

#include <string.h>

#include "grid/games/race/styles/maze_plan.h"
#include "grid/games/race/styles/obstacles.h"
#include "grid/games/race/styles/traps.h"

enum {
    UNDUG = SIDES + 1,
    BRANCHING = 12, /* one cell in this many is dug from an old corridor, not from the newest */
    EDIT_TRIES = 20,
    CAR_DELAY = 12,
    JUMP_DELAY = 4,
};

static int cell_count(const Labyrinth *maze)
{
    return maze->cells.rows * maze->cells.cols;
}

static Square random_cell(const Labyrinth *maze, Random *random)
{
    const int index = random_between(random, 0, cell_count(maze) - 1);
    return (Square){index / maze->cells.cols, index % maze->cells.cols};
}

static Side random_side(Random *random)
{
    return (Side)random_below(random, SIDES);
}

/* Digs from `*cell` into a new neighbour and moves there; false if there is none. */
static bool dig_on(Labyrinth *maze, Square *cell, Random *random)
{
    Side sides[SIDES];
    uint32_t count = 0;
    for (Side side = EAST; side < SIDES; side++) {
        Square next = *cell;
        if (labyrinth_step(maze, &next, side) && labyrinth_cell(maze, next)->parent == UNDUG)
            sides[count++] = side;
    }
    if (!count)
        return false;
    const Side side = sides[random_below(random, count)];
    labyrinth_step(maze, cell, side);
    labyrinth_cell(maze, *cell)->parent = (uint8_t)((side + 2) % SIDES);
    return true;
}

/* `live` has room for every cell. */
static void dig(Labyrinth *maze, Square *live, Random *random)
{
    for (int i = 0; i < cell_count(maze); i++)
        maze->all[i] = (Cell){.parent = UNDUG};
    live[0] = random_cell(maze, random);
    labyrinth_cell(maze, live[0])->parent = SIDES;
    for (int count = 1; count > 0;) {
        const int from =
            one_in(random, BRANCHING) ? random_between(random, 0, count - 1) : count - 1;
        Square cell = live[from];
        if (dig_on(maze, &cell, random))
            live[count++] = cell;
        else
            memmove(&live[from], &live[from + 1], (size_t)(--count - from) * sizeof *live);
    }
}

/* Whether the wall on this side of a cell ends free, so that to open it would leave a hall. */
static bool is_stub(Labyrinth *maze, Square cell, Side side)
{
    Square next = cell;
    labyrinth_step(maze, &next, side);
    for (Side turn = (side + 1) % 2; turn < SIDES; turn += 2) {
        Square beside = cell;
        if (labyrinth_is_open(maze, cell, turn) && labyrinth_is_open(maze, next, turn) &&
            labyrinth_step(maze, &beside, turn) && labyrinth_is_open(maze, beside, side))
            return true;
    }
    return false;
}

static void add_loop(Labyrinth *maze, Random *random)
{
    for (int tries = 0; tries < EDIT_TRIES; tries++) {
        const Square cell = random_cell(maze, random);
        const Side side = random_side(random) % 2;
        Square next = cell;
        if (labyrinth_step(maze, &next, side) && !labyrinth_is_open(maze, cell, side) &&
            !is_stub(maze, cell, side)) {
            labyrinth_cell(maze, cell)->loops[side] = true;
            return;
        }
    }
}

static void place_posts(Labyrinth *maze, Random *random)
{
    const Square last = {maze->cells.rows - 1, maze->cells.cols - 1};
    const int row = one_in(random, 2) ? last.row : 0;
    const int col = one_in(random, 2) ? last.col : 0;
    maze->start = (Post){.cell = {row, col}};
    maze->finish = (Post){.cell = {last.row - row, last.col - col}};
}

static void sketch(Workshop *shop)
{
    Labyrinth *maze = shop->plan;
    maze->damage = (Damage){0};
    labyrinth_lay_out(shop->recipe, maze);
    dig(maze, shop->scratch, &shop->random);
    for (int i = 0; i < (root(cell_count(maze)) - 1) / 2; i++)
        add_loop(maze, &shop->random);
    place_posts(maze, &shop->random);
}

static bool descends_from(Labyrinth *maze, Square cell, Square ancestor)
{
    while (!square_equal(cell, ancestor) && labyrinth_cell(maze, cell)->parent != SIDES)
        labyrinth_step(maze, &cell, labyrinth_cell(maze, cell)->parent);
    return square_equal(cell, ancestor);
}

/* Hangs a cell from another neighbour: one door shuts, one opens, and all cells stay joined. */
static bool move_door(Labyrinth *maze, Square cell, Side side)
{
    Square next = cell;
    if (!labyrinth_step(maze, &next, side) || labyrinth_cell(maze, cell)->parent == side ||
        descends_from(maze, next, cell))
        return false;
    labyrinth_cell(maze, cell)->parent = (uint8_t)side;
    return true;
}

static bool reshape_door(Labyrinth *maze, Square cell, Side side, Random *random)
{
    if (!labyrinth_is_open(maze, cell, side))
        return false;
    if (side >= WEST)
        labyrinth_step(maze, &cell, side);
    uint8_t *shape = &labyrinth_cell(maze, cell)->shapes[side % 2];
    *shape = (uint8_t)((*shape + 1 + random_below(random, DOOR_SHAPES - 1)) % DOOR_SHAPES);
    return true;
}

static Square cell_on(Workshop *shop, RacePath path, size_t index)
{
    return labyrinth_cell_at(shop->plan, shop->recipe->size, path.squares[index]);
}

static void change_door(Workshop *shop, RacePath path, bool reshape)
{
    Labyrinth *maze = shop->plan;
    Random *random = &shop->random;
    for (int tries = 0; tries < EDIT_TRIES; tries++) {
        Square cell = cell_on(shop, path, random_below(random, (uint32_t)path.count));
        if (one_in(random, 3))
            labyrinth_step(maze, &cell, random_side(random));
        const Side side = random_side(random);
        if (reshape ? reshape_door(maze, cell, side, random) : move_door(maze, cell, side))
            return;
    }
}

/* Brings the two lines in along the path, by `excess` steps between them. */
static void shorten(Workshop *shop, RacePath path, int excess)
{
    Labyrinth *maze = shop->plan;
    const int early = random_between(&shop->random, 0, excess);
    maze->start.cell = cell_on(shop, path, (size_t)early);
    maze->finish.cell = cell_on(shop, path, path.count - 1 - (size_t)(excess - early));
}

static void move_post(Workshop *shop)
{
    Labyrinth *maze = shop->plan;
    Post *post = one_in(&shop->random, 2) ? &maze->start : &maze->finish;
    if (!one_in(&shop->random, 3))
        labyrinth_step(maze, &post->cell, random_side(&shop->random));
    post->inset = random_between(&shop->random, 0, maze->corridor - 1);
}

/* Doors are narrowed only for demands that whole doors are too coarse for. */
static bool wants_detail(const Workshop *shop)
{
    return (shop->recipe->unique || shop->recipe->trap) &&
           ((const Labyrinth *)shop->plan)->corridor > 1;
}

static void edit(Workshop *shop, const Solution *now)
{
    const RacePath path = style_path(shop, now);
    const int excess = style_excess(shop->recipe, path);
    if (excess > 2 || (excess > 0 && one_in(&shop->random, 2)))
        shorten(shop, path, excess);
    else if (excess && one_in(&shop->random, 2))
        move_post(shop);
    else
        change_door(shop, path, !excess && wants_detail(shop) && !one_in(&shop->random, 3));
}

static unsigned flaws(Workshop *shop, const Solution *solution)
{
    return obstacles_flaws(shop, solution,
                           race_is_car(shop->recipe->rules) ? CAR_DELAY : JUMP_DELAY);
}

static Scope scope(const Recipe *recipe)
{
    Labyrinth maze;
    labyrinth_lay_out(recipe, &maze);
    const size_t cells = (size_t)cell_count(&maze);
    const uint64_t area = (uint64_t)recipe->size.rows * (uint64_t)recipe->size.cols;
    const Range steps = {3, area / (uint64_t)(MAX(maze.border, 1) + 1) + 5};
    return obstacles_scope(recipe, style_scope(recipe, sizeof maze + cells * sizeof(Cell),
                                               cells * sizeof(Square), steps));
}

const Style maze_style = {
    .name = "maze",
    .summary = "corridors, junctions and dead ends",
    .least_side = 5,
    .objection = trap_objection,
    .scope = scope,
    .sketch = sketch,
    .edit = edit,
    .spoil = damage_open_track,
    .paint = labyrinth_paint,
    .flaws = flaws,
};
