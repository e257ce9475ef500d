#include "grid/games/boxes/xsb.h"

#include <ctype.h>
#include <string.h>

#include "grid/base/text.h"
#include "grid/games/boxes/boxes.h"
#include "grid/games/boxes/xsb_titles.h"
#include "grid/io/rows.h"
#include "grid/io/writer.h"

/* The .sok format's other spellings of @, +, $ and *. */
#define LETTERS "pPbB"

/* As in `5#|#@$.#|5#`. */
static bool is_run_length_encoded(const Line *line)
{
    if (line->text[strspn(line->text, "0123456789|()#@+$*. -_" LETTERS)])
        return false;
    for (const char *wall = line->text; (wall = strchr(wall, '#')); wall++)
        if (wall[1] == '|' || (wall > line->text && isdigit((unsigned char)wall[-1])))
            return true;
    return false;
}

static size_t count_letters(const char *text)
{
    size_t count = 0;
    for (; (text = strpbrk(text, LETTERS)); text++)
        count++;
    return count;
}

/* Mostly the level's own symbols, so that a slip of the keyboard is reported and prose is not. */
static bool peek_row(Lookahead *input, size_t row, Line *line, bool *has_foreign)
{
    if (row > GRID_MAX_SIDE || !lookahead_peek(input, row, line) || line_is_comment(line) ||
        !strpbrk(line->text, row ? "#*" : "#"))
        return false;
    const SymbolTally tally = rows_tally(&boxes_xsb_format.alphabet, line);
    if (!tally.foreign || is_run_length_encoded(line))
        return true;
    const size_t letters = count_letters(line->text);
    const bool is_row = tally.known - letters > tally.foreign + letters;
    *has_foreign |= is_row;
    return is_row;
}

/* A banner of # has no pieces; but so has a level whose file was cut after its first rows. */
static bool begins(Lookahead *input, Header *header)
{
    *header = (Header){0};
    bool has_pieces = false, has_letters = false, has_foreign = false;
    Line line;
    for (; peek_row(input, (size_t)header->rows, &line, &has_foreign); header->rows++) {
        header->cols = MAX(header->cols, text_trimmed_length(line.text, line.length));
        if (header->cols > GRID_MAX_SIDE)
            return true;
        has_pieces |= strpbrk(line.text, header->rows < 2 ? "@+$*" : "@+$*.") != NULL;
        has_letters |= strpbrk(line.text, LETTERS) != NULL;
    }
    if (!header->rows || (has_foreign && header->rows == 1))
        return false;
    return has_pieces || header->rows > GRID_MAX_SIDE ||
           (!has_foreign && (has_letters || !lookahead_peek(input, (size_t)header->rows, &line)));
}

typedef struct {
    Grid *grid;
    uint32_t *pending;
    size_t count;
    bool leaked;
    Square leak;
} InteriorFill;

static void flood_into(InteriorFill *flood, Square square)
{
    if (!grid_contains(flood->grid, square) || grid_at(flood->grid, square) == BOXES_WALL)
        return;
    if (grid_at(flood->grid, square) == BOXES_FLOOR) {
        grid_set(flood->grid, square, BOXES_WALL);
        flood->pending[flood->count++] = (uint32_t)grid_index(flood->grid, square);
    } else if (!flood->leaked) {
        flood->leaked = true;
        flood->leak = square;
    }
}

/* The spaces round a level are no floor. If they run on to a piece, the wall has a gap. */
static bool wall_off_outside(const Reading *reading, Error *error)
{
    Grid *grid = &reading->puzzle->grid;
    Arena arena = {0};
    InteriorFill flood = {grid,
                          .pending = arena_alloc(&arena, grid_area(grid), sizeof *flood.pending)};
    if (!flood.pending)
        return FAIL_MEMORY(error);
    for (int row = 0; row < grid->rows; row++) {
        const bool edge = row == 0 || row == grid->rows - 1;
        for (int col = 0; col < grid->cols; col += edge ? 1 : MAX(grid->cols - 1, 1))
            flood_into(&flood, (Square){row, col});
    }
    while (flood.count) {
        const Square at = grid_square(grid, flood.pending[--flood.count]);
        flood_into(&flood, (Square){at.row - 1, at.col});
        flood_into(&flood, (Square){at.row + 1, at.col});
        flood_into(&flood, (Square){at.row, at.col - 1});
        flood_into(&flood, (Square){at.row, at.col + 1});
    }
    arena_free(&arena);
    return !flood.leaked || FAIL_AT(error, rows_location(reading, flood.leak),
                                    "this square is not enclosed by the level's walls: "
                                    "is there a gap, or a row missing?");
}

static bool has_several_boxes(const Grid *grid)
{
    return grid_count(grid, BOXES_BOX) + grid_count(grid, BOXES_BOX_ON_TARGET) > 1;
}

static bool read_level(Reading *reading, Error *error)
{
    if (!rows_create_grid(reading, error))
        return false;
    Grid *grid = &reading->puzzle->grid;
    for (int row = 0; row < grid->rows; row++) {
        Line line;
        if (lookahead_peek(reading->input, (size_t)row, &line) && is_run_length_encoded(&line))
            return FAIL_AT(error, line.location,
                           "this level is run-length encoded: save it with its rows written out");
        int filled;
        if (!rows_translate(reading, row, &filled, error))
            return false;
        memset(grid_row(grid, row) + filled, BOXES_FLOOR, (size_t)(grid->cols - filled));
    }
    if (has_several_boxes(grid))
        reading->skipped = "with several boxes";
    else if (!wall_off_outside(reading, error) || !rows_check_pieces(reading, error))
        return false;
    return boxes_xsb_read_titles(reading, error);
}

const InputFormat boxes_xsb_format = {
    .alphabet = {"Sokoban square",
                 "#, @, $, ., +, *, -, _ or space",
                 NULL,
                 {['#'] = BOXES_WALL,
                  [' '] = BOXES_FLOOR,
                  ['-'] = BOXES_FLOOR,
                  ['_'] = BOXES_FLOOR,
                  ['@'] = BOXES_WALKER,
                  ['$'] = BOXES_BOX,
                  ['.'] = BOXES_TARGET,
                  ['+'] = BOXES_WALKER_ON_TARGET,
                  ['*'] = BOXES_BOX_ON_TARGET,
                  ['p'] = BOXES_WALKER,
                  ['P'] = BOXES_WALKER_ON_TARGET,
                  ['b'] = BOXES_BOX,
                  ['B'] = BOXES_BOX_ON_TARGET}},
    .among_prose = true,
    .begins = begins,
    .read = read_level,
};

static bool has_open_edge(const Grid *grid)
{
    for (size_t i = 0; i < grid_area(grid); i++) {
        const Square at = grid_square(grid, i);
        const bool inside =
            at.row > 0 && at.row < grid->rows - 1 && at.col > 0 && at.col < grid->cols - 1;
        if (!inside && grid->squares[i] != BOXES_WALL)
            return true;
    }
    return false;
}

static void write_caption(const Puzzle *puzzle, size_t position, Buffer *out)
{
    const Notes *notes = &puzzle->notes;
    const char *title = notes_get(notes, notes_find(notes, "title") ? "title" : "name");
    if (title)
        buffer_printf(out, "Title: %s\n", title);
    else
        buffer_printf(out, "Title: %zu\n", position);
    if (notes_find(notes, "author"))
        buffer_printf(out, "Author: %s\n", notes_get(notes, "author"));
}

/* A maze may end at the edge of its grid, but a level needs a wall there. */
bool boxes_xsb_write_level(const Puzzle *puzzle, size_t position, Buffer *out, Error *error)
{
    const Grid *grid = &puzzle->grid;
    const int border = has_open_edge(grid);
    if (MAX(grid->rows, grid->cols) + 2 * border > GRID_MAX_SIDE)
        return FAIL_AT(error, puzzle->location,
                       "with a wall round it, this maze would pass the limit of %d squares a side",
                       GRID_MAX_SIDE);
    for (int row = -border; row < grid->rows + border; row++) {
        for (int col = -border; col < grid->cols + border; col++) {
            const Square at = {row, col};
            if (grid_contains(grid, at))
                buffer_put(out, rows_spelling(&boxes_xsb_format.alphabet, grid_at(grid, at)));
            else
                buffer_put(out, '#');
        }
        buffer_put(out, '\n');
    }
    write_caption(puzzle, position, out);
    buffer_put(out, '\n');
    return true;
}

bool boxes_xsb_write_solution(const Puzzle *puzzle, size_t position, Buffer *out, Error *error)
{
    static const char compass[] = "nsweNSWE", lurd[] = "udlrUDLR";
    (void)position;
    const char *path;
    if (!writer_path(puzzle, &path, error))
        return false;
    for (const char *move = path; move && *move; move++) {
        const char *known = strchr(compass, *move);
        if (!known)
            return FAIL_AT(error, puzzle_note_location(puzzle, "path"),
                           "move %td of this path is none of %s", move - path + 1, compass);
        buffer_put(out, lurd[known - compass]);
    }
    buffer_puts(out, path ? "\n" : "impossible\n");
    return true;
}
