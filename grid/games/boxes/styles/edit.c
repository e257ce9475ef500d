#include "grid/games/boxes/styles/edit.h"

#include "grid/games/boxes/styles/place_target.h"

enum { TRIES = 64 }; /* to find a square that suits some purpose */

static bool is_floor(const Grid *walls, Square square)
{
    return !is_wall(walls, square);
}

static bool lets_box_move(const Grid *walls, Square square)
{
    for (int side = 0; side < SIDES; side += 2)
        if (is_floor(walls, beside(square, side)) && is_floor(walls, beside(square, side ^ 1)))
            return is_floor(walls, square);
    return false;
}

static bool is_roomy(const Grid *walls, Square square)
{
    return lets_box_move(walls, square) && boxes_walls_around(walls, square) <= 2;
}

/* If no square near the box suits, this is one that does not, and the plan will prove futile. */
static Square find_square(GenContext *context, int reach, bool (*suits)(const Grid *, Square))
{
    const Grid walls = plan_walls(context);
    for (int tries = 1;; tries++) {
        const Square square =
            boxes_square_near(&walls, plan_of(context)->box, reach, &context->random);
        if (tries == TRIES || suits(&walls, square))
            return square;
    }
}

void boxes_edit_begin(GenContext *context)
{
    BoxesPlan *plan = plan_of(context);
    const Grid walls = plan_walls(context);
    plan->sketched = boxes_texture_of(&walls);
    plan->box = find_square(context, GRID_MAX_SIDE, is_roomy);
    plan->walker = find_square(context, 10, is_floor);
}

bool boxes_edit_pieces(GenContext *context)
{
    BoxesPlan *plan = plan_of(context);
    const uint32_t roll = random_below(&context->random, 20);
    if (roll == 0)
        plan->box = find_square(context, GRID_MAX_SIDE, lets_box_move);
    if (roll == 1)
        plan->box = find_square(context, 2, lets_box_move);
    if (roll == 0 || roll == 2)
        plan->walker = find_square(context, 6, is_floor);
    return roll <= 2;
}

void boxes_edit_walls(GenContext *context, Square near, Alteration *alter)
{
    for (int tries = 0; tries < TRIES; tries++)
        if (alter(context,
                  boxes_square_near(&context->grid, near, 1 + tries / 8, &context->random)))
            return;
}

/* A square that the walker passes. */
static Square square_on(GenContext *context, const Solution *solution)
{
    const uint64_t *costs = solution->answer.costs;
    const uint32_t moves = (uint32_t)(costs[BOXES_PUSHES] + costs[BOXES_WALKS]);
    Square square = plan_of(context)->walker;
    for (uint32_t i = 0, end = random_below(&context->random, moves + 1); i < end; i++) {
        const char letter = solution->path[i];
        square.row += (letter == 's' || letter == 'S') - (letter == 'n' || letter == 'N');
        square.col += (letter == 'e' || letter == 'E') - (letter == 'w' || letter == 'W');
    }
    return square;
}

void boxes_edit_plan(GenContext *context, const Solution *now, Alteration *alter)
{
    if (one_in(&context->random, 12)) {
        boxes_place_target(context);
        return;
    }
    if (!boxes_edit_pieces(context)) {
        const bool on_path = !one_in(&context->random, 6);
        boxes_edit_walls(context,
                         on_path ? square_on(context, now)
                                 : boxes_square_anywhere(&context->grid, &context->random),
                         alter);
    }
    boxes_update_target(context, now->answer.costs[BOXES_PUSHES]);
}

void boxes_edit_spoil(GenContext *context, const Solution *now, Alteration *alter)
{
    boxes_edit_walls(context, square_on(context, now), alter);
    boxes_place_decoy_target(context);
}
