#include "grid/games/race/engine/bit_planes.h"

#include <string.h>

#define EVERY_BYTE UINT64_C(0x0101010101010101)

/* The first symbol is the lowest byte on any machine; compilers make this one load. */
static inline uint64_t eight_symbols(const char *symbols)
{
    const unsigned char *s = (const unsigned char *)symbols;
    return (uint64_t)s[0] | (uint64_t)s[1] << 8 | (uint64_t)s[2] << 16 | (uint64_t)s[3] << 24 |
           (uint64_t)s[4] << 32 | (uint64_t)s[5] << 40 | (uint64_t)s[6] << 48 |
           (uint64_t)s[7] << 56;
}

/* A bit for each of eight ASCII symbols that is not `symbol`. Adding 127 carries any difference
 * into its byte's top bit, and the product gathers those bits in the top byte. */
static uint32_t differ(uint64_t symbols, char symbol)
{
    const uint64_t carried = (symbols ^ EVERY_BYTE * (uint64_t)symbol) + EVERY_BYTE * 127;
    return (uint32_t)((carried & EVERY_BYTE << 7) * UINT64_C(0x0002040810204081) >> 56);
}

/* A bit for each of a word's worth of symbols that is not `symbol`. */
static inline uint32_t unlike(const char *symbols, char symbol)
{
    uint32_t word = 0;
#pragma GCC unroll 4
    for (int col = 0; col < TILE_SIDE; col += 8)
        word |= differ(eight_symbols(symbols + col), symbol) << col;
    return word;
}

static Landmarks no_landmarks(uint32_t *plane)
{
    Landmarks landmarks = {.box = {SPAN_EMPTY, SPAN_EMPTY}};
    landmarks.plane = plane;
    for (size_t i = 0; i < REGIONS; i++)
        landmarks.regions[i] = landmarks.box;
    return landmarks;
}

static void enclose(SpanBox *box, Square square)
{
    span_include(&box->rows, square.row);
    span_include(&box->cols, square.col);
}

/* A word's squares all count for the region in which it begins. */
static void add_landmarks(const Track *track, Landmarks *landmarks, Square first, uint32_t word)
{
    const Grid *grid = &track->puzzle->grid;
    SpanBox *region = &landmarks->regions[first.row * REGIONS_A_SIDE / grid->rows * REGIONS_A_SIDE +
                                          first.col * REGIONS_A_SIDE / grid->cols];
    landmarks->plane[track_word(track, first)] = word;
    for (; word; word &= word - 1) {
        const Square square = {first.row, first.col + lowest_bit(word)};
        enclose(&landmarks->box, square);
        enclose(region, square);
    }
}

static void load_word(Track *track, Square first)
{
    const Grid *grid = &track->puzzle->grid;
    const size_t index = grid_index(grid, first);
    const char *symbols = grid->squares + index;
    char last[TILE_SIDE] = {0};
    if (index + TILE_SIDE > grid_area(grid))
        symbols = memcpy(last, symbols, grid_area(grid) - index);

    const uint32_t in_row = UINT32_MAX >> MAX(first.col + TILE_SIDE - grid->cols, 0);
    const uint32_t road = unlike(symbols, RACE_OFF_ROAD) & in_row;
    track->road[track_word(track, first)] = road;
    if (!(road & unlike(symbols, RACE_ROAD)))
        return;
    const uint32_t not_starts = unlike(symbols, RACE_START),
                   not_finishes = unlike(symbols, RACE_FINISH);
    if (~not_starts & in_row)
        add_landmarks(track, &track->starts, first, ~not_starts & in_row);
    if (~not_finishes & in_row)
        add_landmarks(track, &track->finishes, first, ~not_finishes & in_row);
}

/* A car's last move need not land on the grid, so it may be faster by 1 than any that does. */
static int top_speed(Rules rules, int length)
{
    const int top = race_top_speed(length) + race_is_car(rules);
    const int cap = rules.values[RACE_MAX_SPEED];
    return cap ? MIN(top, cap) : top;
}

bool race_track_load(Track *track, const Puzzle *puzzle, Arena *arena)
{
    const Grid *grid = &puzzle->grid;
    const Velocity top = {top_speed(puzzle->rules, grid->rows),
                          top_speed(puzzle->rules, grid->cols)};
    const int margin_strips = 2 * (top.col + GROUP_SIDE) / TILE_SIDE + 1;
    *track = (Track){.puzzle = puzzle,
                     .car = race_is_car(puzzle->rules),
                     .top = top,
                     .tile_rows = (grid->rows + TILE_SIDE - 1) / TILE_SIDE,
                     .tile_cols = (grid->cols + TILE_SIDE - 1) / TILE_SIDE,
                     .margin = {2 * (top.row + GROUP_SIDE), margin_strips * TILE_SIDE}};
    track->strip_height = (size_t)track->tile_rows * TILE_SIDE + 2 * (size_t)track->margin.row;

    const size_t words =
        ((size_t)track->tile_cols + 2 * (size_t)margin_strips) * track->strip_height;
    track->plane_size = words;
    track->road = arena_zeroed(arena, 3 * words, sizeof(uint32_t));
    if (!track->road)
        return false;
    track->starts = no_landmarks(track->road + words);
    track->finishes = no_landmarks(track->road + 2 * words);
    for (int row = 0; row < grid->rows; row++)
        for (int col = 0; col < grid->cols; col += TILE_SIDE)
            load_word(track, (Square){row, col});
    return true;
}

bool race_track_look_ahead(Track *track, Arena *arena)
{
    uint32_t *verge = arena_zeroed(arena, track->plane_size, sizeof *verge);
    if (!verge)
        return false;
    const size_t height = track->strip_height;
    for (int col = 0; col < track->puzzle->grid.cols; col += TILE_SIDE) {
        const size_t first = track_word(track, (Square){-1, col});
        for (size_t i = first; i < first + (size_t)track->puzzle->grid.rows + 2; i++) {
            const uint32_t three = track->road[i - 1] | track->road[i] | track->road[i + 1];
            verge[i - height] |= three << (TILE_SIDE - 1);
            verge[i] |= three << 1 | three | three >> 1;
            verge[i + height] |= three >> (TILE_SIDE - 1);
        }
    }
    track->verge = verge;
    return true;
}
