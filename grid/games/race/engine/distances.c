/* Game.layers: the step in which a racer first gets to each square. */
#include "grid/games/race/engine/engine.h"

typedef struct {
    Search search;
    int32_t *layers;
    uint32_t *fresh;  /* a plane of the road that has not been reached */
    size_t unreached; /* how many squares that is */
} Heat;

static void note(Heat *heat, Square square)
{
    const Track *track = heat->search.track;
    int32_t *layer = &heat->layers[grid_index(&track->puzzle->grid, square)];
    if (*layer == LAYER_UNREACHED) {
        *layer = (int32_t)heat->search.steps;
        heat->fresh[track_word(track, square)] ^= UINT32_C(1) << square.col % TILE_SIDE;
        heat->unreached--;
    }
}

/* Notes those of a bundle's landings that are the first on their squares. */
static void note_landings(Heat *heat, size_t bundle)
{
    const Search *search = &heat->search;
    const Key key = search->layer.keys[bundle];
    const Square corner = race_moved(track_corner(search->track, key_tile(key)), key_velocity(key));
    const uint32_t *left = heat->fresh + track_word(search->track, corner);
    const uint32_t *right = left + search->track->strip_height;
    const unsigned skip = (unsigned)corner.col % TILE_SIDE;
    Bits landings = search->layer.squares[bundle];
    for (int row = 0; row < TILE_SIDE; row++)
        landings.rows[row] &= left[row] >> skip | right[row] << 1 << (TILE_SIDE - 1 - skip);
    for (Square square; bits_take(&landings, corner, &square);)
        note(heat, square);
}

/* Notes the F that each finishing move reaches, and takes the move out: its race is over. */
static void retire_finishers(Heat *heat)
{
    const Search *search = &heat->search;
    const Puzzle *puzzle = search->track->puzzle;
    for (Finisher last = {0}; search_next_finisher(search, &last);) {
        const Square from = last.move.from;
        const RaceMove move = race_move(&puzzle->grid, puzzle->rules, from, last.move.velocity);
        note(heat, move.square);
        Bits *bundle = &search->layer.squares[last.bundle];
        bundle->rows[from.row % TILE_SIDE] ^= UINT32_C(1) << from.col % TILE_SIDE;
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
    heat.fresh =
        arena_grow(arena, track.road, track.plane_size, track.plane_size, sizeof(uint32_t));
    if (!heat.fresh)
        return false;
    for (;;) {
        retire_finishers(&heat);
        for (size_t bundle = 0; bundle < search->layer.count; bundle++)
            note_landings(&heat, bundle);
        if (!search->layer.count || !heat.unreached)
            return true;
        if (!tuning.step(search))
            return false;
    }
}
