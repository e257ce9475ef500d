/* Pushing Boxes in words and characters; its pictures are in picture.c. */
#include "grid/draw/board.h"
#include "grid/games/boxes/boxes.h"
#include "grid/games/boxes/draw/path_layout.h"
#include "grid/games/boxes/draw/path_lines.h"
#include "grid/games/boxes/draw/picture.h"

static const Symbol legend[] = {
    {"walker", 1, boxes_sample_walker}, {"box", 1, boxes_sample_box},
    {"target", 1, boxes_sample_target}, {"wall", 1, board_sample_blocked},
    {"push", 2, boxes_sample_push},     {"walk", 2, boxes_sample_walk},
};

static Lesson lesson(Rules rules)
{
    (void)rules;
    return (Lesson){
        .title = "Rules of Pushing Boxes",
        .rules =
            "The walker moves one square north (up), south, west or east, never into a wall or "
            "out of the maze. A move into the box is a push: it slides the box one square, if "
            "no wall is in the way. Any other move is a walk.",
        .question =
            "Bring the box to the target with the fewest pushes, and then the fewest walks, "
            "or show that it cannot be done. Write n, s, w, e for walks and N, S, W, E for "
            "pushes.",
        .legend = legend,
        .legend_count = LENGTH(legend),
        .example = "2 5\n.B.T#\n..S##\n; path: wwnEE\n",
        .counting = "Three walks, then two pushes.",
    };
}

static void spell_walks(const Grid *grid, const Route *route, TextCell *cells)
{
    for (const Leg *leg = route->legs; leg < route->legs + route->count; leg++) {
        const char *arrow = leg->step.row ? &"^v"[leg->step.row > 0] : &"<>"[leg->step.col > 0];
        for (int moves = 0; moves < leg->length; moves++) {
            TextCell *text_cell = &cells[grid_index(grid, leg_square(leg, moves))];
            if (!text_cell->symbol && !text_cell->number)
                *text_cell = (TextCell){.symbol = *arrow, .ink = INK_TRAIL};
        }
    }
}

static bool draw_text(const Scene *scene, TextCell *cells, Arena *arena, Error *error)
{
    static const TextCell plain[] = {
        [BOXES_WALL] = {.symbol = '#', .ink = INK_BLOCKED},
        [BOXES_WALKER] = {.symbol = 'S', .ink = INK_START},
        [BOXES_WALKER_ON_TARGET] = {.symbol = '+', .ink = INK_START},
        [BOXES_BOX] = {.symbol = 'B', .ink = INK_LOAD},
        [BOXES_BOX_ON_TARGET] = {.symbol = '*', .ink = INK_LOAD},
        [BOXES_TARGET] = {.symbol = 'T', .ink = INK_GOAL},
    };
    const Grid *grid = &scene->puzzle->grid;
    Trip trip;
    if (!boxes_trip(grid, scene->path, arena, &trip))
        return FAIL_MEMORY(error);
    for (size_t i = 0; i < grid_area(grid); i++)
        cells[i] = plain[(unsigned char)grid->squares[i]];
    size_t number = 0;
    for (const Leg *leg = trip.box.legs; leg < trip.box.legs + trip.box.count; leg++)
        for (int moves = 1; moves <= leg->length; moves++)
            text_cell_visit(&cells[grid_index(grid, leg_square(leg, moves))], ++number);
    spell_walks(grid, &trip.walker, cells);
    Square refused = boxes_refused_square(&trip);
    if (boxes_trip_is_broken(&trip) && grid_contains(grid, refused))
        text_cell_fault(&cells[grid_index(grid, refused)]);
    return true;
}

const Artist boxes_artist = {
    .draw = boxes_draw,
    .draw_text = draw_text,
    .text_legend = "S walker, B box, T target, # wall",
    .lesson = lesson,
    .heat_meaning = "fewest pushes to bring the box there",
};
