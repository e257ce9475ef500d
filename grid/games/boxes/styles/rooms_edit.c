#include "grid/games/boxes/styles/rooms_edit.h"

#include "grid/games/boxes/styles/rooms_layout.h"

enum {
    LONGEST_STRETCH = 5,
    MAX_NEW_CORNERS = 2, /* in one change */
    PINCH = 100,         /* counts as this many corners, and so is never made */
};

static bool is_indoors(const GenContext *context, Square square)
{
    const int margin = plan_of(context)->margin;
    return MIN(square.row, square.col) >= margin && square.row < context->grid.rows - margin &&
           square.col < context->grid.cols - margin;
}

static bool toggle_fitting(GenContext *context, Square square)
{
    Grid walls = plan_walls(context);
    const bool fits = is_indoors(context, square) && (boxes_rooms_is_doorway(&walls, square) ||
                                                      boxes_walls_around(&walls, square) == 0);
    if (fits)
        toggle_wall(&walls, square);
    return fits;
}

bool boxes_rooms_refit(GenContext *context, Square square)
{
    const Grid walls = plan_walls(context);
    if (!toggle_fitting(context, square))
        return false;
    for (int tries = one_in(&context->random, 3) ? 0 : 24; tries > 0; tries--) {
        const Square other = boxes_square_near(&walls, square, 3, &context->random);
        if (is_wall(&walls, other) == is_wall(&walls, square) && !square_equal(other, square) &&
            toggle_fitting(context, other))
            break;
    }
    return true;
}

/* How many corners the outlines have at the four corners of this square. */
static int corners_at(const Grid *walls, Square square)
{
    int count = 0;
    for (int corner = 0; corner < 4; corner++) {
        const int down = corner / 2, across = 2 + corner % 2;
        const int diagonal =
            is_wall(walls, square) + is_wall(walls, beside(beside(square, down), across));
        const int other =
            is_wall(walls, beside(square, down)) + is_wall(walls, beside(square, across));
        count += diagonal + other == 2 && diagonal != 1 ? PINCH : (diagonal + other) % 2;
    }
    return count;
}

/* Toggles all of these squares, or none. */
static bool toggle_all(GenContext *context, const Square *squares, int count)
{
    Grid walls = plan_walls(context);
    for (int i = 0; i < count; i++)
        if (!is_indoors(context, squares[i]))
            return false;
    int new_corners = 0;
    for (int i = 0; i < count; i++) {
        new_corners -= corners_at(&walls, squares[i]);
        toggle_wall(&walls, squares[i]);
        new_corners += corners_at(&walls, squares[i]);
    }
    if (new_corners <= MAX_NEW_CORNERS)
        return count > 0;
    for (int i = 0; i < count; i++)
        toggle_wall(&walls, squares[i]);
    return false;
}

/* Builds or clears a stretch one or two squares wide, or slides its contents by one square. */
static bool rework_stretch(GenContext *context, Square first)
{
    const Grid walls = plan_walls(context);
    const int along = random_between(&context->random, 0, SIDES - 1);
    const int length = random_between(&context->random, 1, LONGEST_STRETCH);
    const int width = random_between(&context->random, 1, 2);
    const bool slide = !one_in(&context->random, 3), build = !is_wall(&walls, first);
    const int source = random_between(&context->random, 0, SIDES - 1);
    Square changes[2 * LONGEST_STRETCH];
    int count = 0;
    for (int i = 0; i < length; i++, first = beside(first, along))
        for (int j = 0; j < width; j++) {
            const Square square = j ? beside(first, along ^ 2) : first;
            const bool wall = slide ? is_wall(&walls, beside(square, source)) : build;
            if (is_indoors(context, square) && wall != is_wall(&walls, square))
                changes[count++] = square;
        }
    return toggle_all(context, changes, count);
}

bool boxes_rooms_rebuild(GenContext *context, Square square)
{
    if (!one_in(&context->random, 5))
        return rework_stretch(context, square);
    const Cluster cluster = boxes_cluster_from(&context->grid, square, &context->random);
    return toggle_all(context, cluster.squares, cluster.count);
}
