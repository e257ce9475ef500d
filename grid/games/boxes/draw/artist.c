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
    if (!boxes_trip(scene, arena, &trip))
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

/* The symbols are those of a maze's file. */
static void mark_pieces(const Grid *grid, const Replay *replay, TextCell *cells)
{
    TextCell *target = &cells[grid_index(grid, boxes_square(replay->target))];
    TextCell *box = &cells[grid_index(grid, boxes_square(replay->box))];
    TextCell *walker = &cells[grid_index(grid, boxes_square(replay->walker))];
    *target = (TextCell){.symbol = BOXES_TARGET, .ink = INK_GOAL};
    *box = (TextCell){.symbol = box == target ? BOXES_BOX_ON_TARGET : BOXES_BOX, .ink = INK_LOAD};
    *walker = (TextCell){.symbol = walker == target ? BOXES_WALKER_ON_TARGET : BOXES_WALKER,
                         .ink = INK_START};
}

static bool draw_text(const Scene *scene, TextCell *cells, Arena *arena, Error *error)
{
    const Grid *grid = &scene->puzzle->grid;
    Trip trip;
    if (!boxes_trip(scene, arena, &trip))
        return FAIL_MEMORY(error);
    for (size_t i = 0; i < grid_area(grid); i++)
        if (grid->squares[i] == BOXES_WALL)
            cells[i] = (TextCell){.symbol = BOXES_WALL, .ink = INK_BLOCKED};
    mark_pieces(grid, &trip.start, cells);
    size_t number = trip.start.pushes;
    for (const Leg *leg = trip.box.legs; leg < trip.box.legs + trip.box.count; leg++)
        for (int moves = 1; moves <= leg->length; moves++)
            text_cell_visit(&cells[grid_index(grid, leg_square(leg, moves))], ++number);
    mark_walks(grid, &trip.walker, cells);
    Square refused = boxes_refused_square(&trip);
    if (boxes_trip_is_broken(&trip) && grid_contains(grid, refused))
        text_cell_fault(&cells[grid_index(grid, refused)]);
    return true;
}

/* A run is a whole walk, or all the pushes between two walks. */
static bool trace(const Scene *scene, Cutter *cutter, Arena *arena, Error *error)
{
    (void)arena, (void)error;
    const Grid *grid = &scene->puzzle->grid;
    Replay replay = boxes_replay_start(grid->rows, grid->cols, grid->squares);
    bool was_push = false;
    for (const char *letter = scene->path; *letter; letter++) {
        if (isspace((unsigned char)*letter))
            continue;
        const bool is_push = isupper((unsigned char)*letter);
        const ReplaySquare *piece = is_push ? &replay.box : &replay.walker;
        const Square from = boxes_square(*piece);
        const size_t move = replay.pushes + replay.walks;
        if (!boxes_replay_move(&replay, *letter))
            break;
        if (move == 0 || is_push != was_push)
            cutter_start_run(cutter, move, from);
        cutter_enter(cutter, boxes_square(*piece));
        cutter_number(cutter, replay.pushes);
        was_push = is_push;
    }
    return true;
}

const Artist boxes_artist = {
    .draw = boxes_draw,
    .draw_bare = boxes_draw_bare,
    .trace = trace,
    .draw_text = draw_text,
    .explain = explain,
    .lesson = lesson,

};
