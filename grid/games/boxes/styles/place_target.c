#include "grid/games/boxes/styles/place_target.h"

#include <string.h>

#include "grid/games/boxes/styles/quality.h"

/* Pushes beyond the box's reach, at which a decoy is hard to see through. */
enum { DEEP_DECOY = 4 };

/* Where the box doubles back it meets no new squares, so some depths may be missing. */
static uint64_t deepest(const Workshop *shop)
{
    const int32_t *depths = draft_scratch(shop).depths;
    const int32_t limit = (int32_t)draft_pushes(shop->recipe).high;
    int32_t most = 0;
    for (size_t i = 0, area = grid_area(&shop->grid); i < area; i++)
        most = MAX(most, depths[i] <= limit ? depths[i] : 0);
    return (uint64_t)most;
}

uint64_t aim_sound(Workshop *shop)
{
    const Draft *draft = draft_of(shop);
    const Grid walls = draft_walls(shop);
    if (square_equal(draft->walker, draft->box) || is_wall(&walls, draft->box) ||
        is_wall(&walls, draft->walker))
        return 0;
    int32_t *depths = draft_scratch(shop).depths;
    memcpy(shop->grid.squares, walls.squares, grid_area(&walls));
    grid_set(&shop->grid, draft->walker, BOXES_WALKER_ON_TARGET);
    grid_set(&shop->grid, draft->box, BOXES_BOX);
    workshop_layers(shop, &shop->grid, depths);
    return deepest(shop);
}

typedef struct {
    Range depths;
    bool roundabout; /* only squares to which the box cannot go the direct way */
} Wish;

/* Never the walker's square: contest programs know no symbol for a target under him. */
static bool grants(const Workshop *shop, Wish wish, const int32_t *depths, size_t index)
{
    if (depths[index] <= 0 || !range_contains(wish.depths, (uint64_t)depths[index]))
        return false;
    const Draft *draft = draft_of(shop);
    const Square square = grid_square(&shop->grid, index);
    return !square_equal(square, draft->walker) &&
           (!wish.roundabout || is_roundabout(draft->box, square, (uint64_t)depths[index]));
}

/* Puts the target on any square that grants the wish. False if there is none. */
static bool choose(Workshop *shop, Wish wish)
{
    const Scratch scratch = draft_scratch(shop);
    uint32_t count = 0;
    for (size_t i = 0, area = grid_area(&shop->grid); i < area; i++)
        if (grants(shop, wish, scratch.depths, i))
            scratch.queue[count++] = grid_square(&shop->grid, i);
    if (count)
        draft_of(shop)->target = scratch.queue[random_below(&shop->random, count)];
    return count > 0;
}

/* The deepest quarter of what is both wanted and possible. */
static Wish wish_for(const Workshop *shop, uint64_t most)
{
    const uint64_t low = MAX(draft_pushes(shop->recipe).low, most - most / 4);
    return (Wish){.depths = {MIN(low, most), most}};
}

static bool choose_well(Workshop *shop, Wish wish)
{
    const bool long_enough = wish.depths.low >= PUSHES_FOR_BOTH_TWISTS;
    return (long_enough && choose(shop, (Wish){wish.depths, true})) || choose(shop, wish);
}

void aim_anew(Workshop *shop)
{
    const uint64_t most = aim_sound(shop);
    draft_of(shop)->futile = !most || !choose_well(shop, wish_for(shop, most));
}

void aim_again(Workshop *shop, uint64_t before)
{
    Draft *draft = draft_of(shop);
    const uint64_t most = aim_sound(shop);
    const Wish wish = wish_for(shop, most);
    const size_t target = grid_index(&shop->grid, draft->target);
    draft->futile =
        most < MIN(before, draft_pushes(shop->recipe).low) ||
        !(grants(shop, wish, draft_scratch(shop).depths, target) || choose_well(shop, wish));
}

static uint64_t squares_in_reach(const Workshop *shop)
{
    const int32_t *depths = draft_scratch(shop).depths;
    uint64_t count = 0;
    for (size_t i = 0; i < grid_area(&shop->grid); i++)
        count += depths[i] > 0;
    return count;
}

/* Replaces the depths by the pushes that the box would need beyond its true reach, if the walker
 * could stand wherever there is floor. Returns the greatest. */
static uint64_t sound_beyond(Workshop *shop)
{
    const Grid *grid = &shop->grid;
    const Scratch scratch = draft_scratch(shop);
    int32_t *depths = scratch.depths;
    size_t tail = 0;
    draft_paint_floor(shop);
    for (size_t i = 0; i < grid_area(grid); i++)
        if (depths[i] != LAYER_UNREACHED) {
            depths[i] = 0;
            scratch.queue[tail++] = grid_square(grid, i);
        }
    for (size_t head = 0; head < tail; head++)
        for (int side = 0; side < SIDES; side++) {
            const Square from = scratch.queue[head], to = beside(from, side);
            if (is_wall(grid, to) || is_wall(grid, beside(from, side ^ 1)) ||
                depths[grid_index(grid, to)] != LAYER_UNREACHED)
                continue;
            depths[grid_index(grid, to)] = depths[grid_index(grid, from)] + 1;
            scratch.queue[tail++] = to;
        }
    return deepest(shop);
}

void aim_at_decoy(Workshop *shop)
{
    const uint64_t usual = draft_usual_pushes(shop->recipe->size);
    Draft *draft = draft_of(shop);
    draft->futile = !aim_sound(shop) || squares_in_reach(shop) < usual * usual / 5;
    if (draft->futile)
        return;
    const uint64_t most = sound_beyond(shop);
    if (most < MIN(usual / 3 + 1, DEEP_DECOY) ||
        !choose(shop, (Wish){.depths = {most - most / 3, most}}))
        draft->futile = draft_scratch(shop).depths[grid_index(&shop->grid, draft->target)] != 0;
}
