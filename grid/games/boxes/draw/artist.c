/* Pushing Boxes in words and characters; its pictures are in picture.c. */
#include <ctype.h>

#include "grid/draw/board.h"
#include "grid/games/boxes/boxes.h"
#include "grid/games/boxes/draw/path_layout.h"
#include "grid/games/boxes/draw/path_lines.h"
#include "grid/games/boxes/draw/picture.h"

static const Symbol legend[] = {
    {"boxes.walker", 1, boxes_sample_walker}, {"boxes.box", 1, boxes_sample_box},
    {"boxes.target", 1, boxes_sample_target}, {"boxes.wall", 1, board_sample_blocked},
    {"boxes.push", 2, boxes_sample_push},     {"boxes.walk", 2, boxes_sample_walk},
};

static Lesson lesson(Rules rules)
{
    (void)rules;
    return (Lesson){
        .title = "boxes.rules-title",
        .rules = "boxes.rules",
        .question = "boxes.question",
        .legend = legend,
        .legend_count = LENGTH(legend),
        .example = "3 4\n##..\nSB..\n###T\n; path: EEneS\n",
        .counting = "boxes.counting",
    };
}

static void explain_move(const Grid *grid, const Trip *trip, const Wording *words, Buffer *out)
{
    Square square = boxes_refused_square(trip);
    const bool pushes = square_equal(square, boxes_square(trip->end.box));
    if (pushes)
        square = (Square){square.row + trip->refused.row, square.col + trip->refused.col};
    const char *cause = !grid_contains(grid, square)          ? "outside"
                        : grid_at(grid, square) == BOXES_WALL ? "wall"
                                                              : "letter";
    const char letter[] = {trip->refused_letter, '\0'};
    const char right[] = {(char)(pushes ? toupper : tolower)((unsigned char)*letter), '\0'};
    WORDS_APPEND(
        words, out, words_key(pushes ? "boxes.fault.push" : "boxes.fault.walk", cause).text,
        {"move", .number = trip->end.pushes + trip->end.walks + 1}, {"letter", .text = letter},
        {"right", .text = right}, {"square", .text = words_pair(square.row, square.col).text});
}

static bool explain(const Scene *scene, const Wording *words, Arena *arena, Buffer *out,
                    Error *error)
{
    Trip trip;
    if (!boxes_trip(&scene->puzzle->grid, scene->path, arena, &trip))
        return FAIL_MEMORY(error);
    const Square box = boxes_square(trip.end.box), target = boxes_square(trip.end.target);
    if (boxes_trip_is_broken(&trip))
        explain_move(&scene->puzzle->grid, &trip, words, out);
    else if (!square_equal(box, target))
        WORDS_APPEND(words, out, "boxes.fault.short",
                     {"square", .text = words_pair(box.row, box.col).text},
                     {"target", .text = words_pair(target.row, target.col).text});
    return true;
}

static void mark_walks(const Grid *grid, const Route *route, TextCell *cells)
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
    mark_walks(grid, &trip.walker, cells);
    Square refused = boxes_refused_square(&trip);
    if (boxes_trip_is_broken(&trip) && grid_contains(grid, refused))
        text_cell_fault(&cells[grid_index(grid, refused)]);
    return true;
}

const Artist boxes_artist = {
    .draw = boxes_draw,
    .draw_text = draw_text,
    .explain = explain,
    .lesson = lesson,

};
