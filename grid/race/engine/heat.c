/* Game.layers: the step in which a racer first gets to each square. */
#include "grid/race/engine/engine.h"

typedef struct {
    Search search;
    int32_t *layers;
    size_t unreached; /* squares of road */
} Heat;

static void note(Heat *heat, Square square, size_t step)
{
    int32_t *layer = &heat->layers[grid_index(&heat->search.track->puzzle->grid, square)];
    if (*layer == LAYER_UNREACHED) {
        *layer = (int32_t)step;
        heat->unreached--;
    }
}

/* The squares that the latest step set out from were reached in the step before it. */
static void note_landings(Heat *heat)
{
    const Search *search = &heat->search;
    for (int word = search->busy_words.low; word <= search->busy_words.high; word++) {
        const size_t end = MIN((size_t)word * 32 + 32, track_tile_count(search->track));
        for (uint32_t tile = (uint32_t)word * 32; tile < end; tile++) {
            const Square corner = track_corner(search->track, tile);
            for (Square square; bits_take(&search->landed[tile], corner, &square);)
                note(heat, square, search->steps - 1);
        }
    }
}

/* Notes the F that each finishing move reaches, and takes the move out: its race is over. */
static void retire_finishers(Heat *heat)
{
    const Search *search = &heat->search;
    const Puzzle *puzzle = search->track->puzzle;
    for (Finisher last = {0}; search_next_finisher(search, &last);) {
        const Square from = last.move.from;
        const RaceMove move = race_move(&puzzle->grid, puzzle->rules, from, last.move.velocity);
        note(heat, move.square, search->steps);
        search->layer.squares[last.bundle].rows[from.row % TILE_ROWS] ^= UINT32_C(1) << from.col % TILE_COLS;
    }
}

bool race_layers_tuned(const Puzzle *puzzle, Tuning tuning, Arena *arena, int32_t *layers)
{
    Heat heat = {.layers = layers};
    for (size_t i = 0; i < grid_area(&puzzle->grid); i++) {
        layers[i] = LAYER_UNREACHED;
        heat.unreached += puzzle->grid.squares[i] != RACE_OFF_ROAD;
    }
    Track track;
    Search *search = &heat.search;
    if (!track_load(&track, puzzle, arena) || !search_start(search, &track, arena))
        return false;
    search->landed = arena_zeroed(arena, track_tile_count(&track), sizeof(Bits));
    if (!search->landed)
        return false;
    while (search->layer.count && heat.unreached) {
        if (!tuning.step(search))
            return false;
        note_landings(&heat);
        retire_finishers(&heat);
    }
    return true;
}
