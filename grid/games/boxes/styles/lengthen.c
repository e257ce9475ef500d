/* This climbs on the depth of the deepest square, wherever that is, which needs no walks and is a
 * far smoother slope than the pushes to one target. Small losses are allowed now and then, so that
 * it gets off the lesser peaks. */
#include "grid/games/boxes/styles/lengthen.h"

#include "grid/games/boxes/styles/place_target.h"

enum { PUSH_WORTH = 4 }; /* in blemishes */

typedef struct {
    Workshop *shop;
    const Method *method;
    uint64_t depth;
    int64_t merit;
    uint32_t route_length; /* in Scratch.route */
} Ascent;

static int32_t depth_at(const Workshop *shop, Square square)
{
    const Grid *grid = &shop->grid;
    return grid_contains(grid, square) ? draft_scratch(shop).depths[grid_index(grid, square)]
                                       : LAYER_UNREACHED;
}

/* Lists squares from a deepest one back toward the box, each a little shallower than the last. */
static uint32_t trace_route(const Workshop *shop, int32_t depth)
{
    const Scratch scratch = draft_scratch(shop);
    size_t index = 0;
    while (scratch.depths[index] != depth)
        index++;
    uint32_t length = 0;
    for (Square next = grid_square(&shop->grid, index); depth > 0;) {
        const Square square = scratch.route[length++] = next;
        const int32_t above = depth;
        depth = 0;
        for (int side = 0; side < SIDES; side++) {
            const int32_t there = depth_at(shop, beside(square, side));
            if (there > depth && there < above) {
                depth = there;
                next = beside(square, side);
            }
        }
    }
    return length;
}

/* While the route is short for the grid, only changes that are near it can matter. */
static Square pick_site(const Ascent *ascent)
{
    Workshop *shop = ascent->shop;
    const Square *route = draft_scratch(shop).route;
    const uint32_t area = (uint32_t)grid_area(&shop->grid);
    if (!ascent->route_length || random_below(&shop->random, area) < 4 * ascent->depth)
        return square_anywhere(&shop->grid, &shop->random);
    return route[one_in(&shop->random, 8) ? 0 : random_below(&shop->random, ascent->route_length)];
}

/* Takes the draft as it now is, unless its merit is below `least`. */
static bool accept(Ascent *ascent, int64_t least)
{
    Workshop *shop = ascent->shop;
    const uint64_t depth = aim_sound(shop);
    int64_t merit = (int64_t)depth * PUSH_WORTH;
    if (!depth || merit < least)
        return false;
    draft_paint_floor(shop);
    merit -= ascent->method->blemishes(shop);
    if (merit < least)
        return false;
    ascent->depth = depth;
    ascent->merit = merit;
    ascent->route_length = trace_route(shop, (int32_t)depth);
    return true;
}

static void try_change(Ascent *ascent)
{
    Workshop *shop = ascent->shop;
    Draft *draft = draft_of(shop), *spare = draft_scratch(shop).spare;
    draft_copy(shop, spare, draft);
    if (!edit_pieces(shop))
        edit_walls(shop, pick_site(ascent), ascent->method->alter);
    int64_t least = ascent->merit;
    while (random_below(&shop->random, 100) < ascent->method->daring_percent)
        least--;
    if (!accept(ascent, least))
        draft_copy(shop, draft, spare);
}

bool lengthen(Workshop *shop, const Method *method, uint64_t patience)
{
    const uint64_t goal = shop->recipe->difficulty.low;
    if (goal <= draft_usual_pushes(shop->recipe->size))
        return true; /* the ordinary edits see to so few */
    Ascent ascent = {.shop = shop, .method = method, .merit = INT32_MIN};
    accept(&ascent, ascent.merit);
    for (uint64_t record = 0, idle = 0; ascent.depth < goal; try_change(&ascent)) {
        idle = ascent.depth > record ? 0 : idle + 1;
        record = MAX(record, ascent.depth);
        if (idle > patience || !workshop_may_go_on(shop))
            return false;
    }
    return true;
}
