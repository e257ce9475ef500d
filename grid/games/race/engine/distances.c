#include "grid/games/race/engine/distances.h"

#include "grid/games/race/engine/recycle.h"

typedef struct {
    LayerSearch search;
    int32_t *distances;
    uint32_t *fresh;  /* a plane of the road that has not been reached */
    size_t unreached; /* how many squares that is */
} DistanceSearch;

static void note(DistanceSearch *state, Square square)
{
    const Track *track = state->search.track;
    int32_t *distance = &state->distances[grid_index(&track->puzzle->grid, square)];
    if (*distance == DISTANCE_UNREACHED) {
        *distance = (int32_t)state->search.steps;
        state->fresh[track_word(track, square)] ^= UINT32_C(1) << square.col % TILE_SIDE;
        state->unreached--;
    }
}

/* Notes those of a bundle's landings that are the first on their squares. */
static void note_landings(DistanceSearch *state, size_t bundle)
{
    const LayerSearch *search = &state->search;
    const Key key = search->layer.keys[bundle];
    const Square corner = race_moved(track_corner(search->track, key_tile(key)), key_velocity(key));
    const uint32_t *left = state->fresh + track_word(search->track, corner);
    const uint32_t *right = left + search->track->strip_height;
    const unsigned skip = (unsigned)corner.col % TILE_SIDE;
    Bits landings = search->layer.squares[bundle];
    for (int row = 0; row < TILE_SIDE; row++)
        landings.rows[row] &= left[row] >> skip | right[row] << 1 << (TILE_SIDE - 1 - skip);
    for (Square square; race_bits_take(&landings, corner, &square);)
        note(state, square);
}

/* Notes the F that each finishing move reaches, and takes the move out: its race is over. */
static void retire_finishers(DistanceSearch *state)
{
    const LayerSearch *search = &state->search;
    const Puzzle *puzzle = search->track->puzzle;
    for (Finisher last = {0}; race_search_next_finisher(search, &last);) {
        const Square from = last.move.from;
        const RaceMove move = race_move(&puzzle->grid, puzzle->rules, from, last.move.velocity);
        note(state, move.square);
        Bits *bundle = &search->layer.squares[last.bundle];
        bundle->rows[from.row % TILE_SIDE] ^= UINT32_C(1) << from.col % TILE_SIDE;
    }
}

bool race_distances_tuned(const Puzzle *puzzle, Tuning tuning, Arena *arena, int32_t *distances)
{
    DistanceSearch state = {.distances = distances};
    for (size_t i = 0; i < grid_area(&puzzle->grid); i++) {
        distances[i] = DISTANCE_UNREACHED;
        state.unreached += puzzle->grid.squares[i] != RACE_OFF_ROAD;
    }
    Track track;
    LayerSearch *search = &state.search;
    if (!race_track_load(&track, puzzle, arena) || !race_search_start(search, &track, arena))
        return false;
    state.fresh =
        arena_grow(arena, track.road, track.plane_size, track.plane_size, sizeof(uint32_t));
    if (!state.fresh)
        return false;
    for (;;) {
        retire_finishers(&state);
        for (size_t bundle = 0; bundle < search->layer.count; bundle++)
            note_landings(&state, bundle);
        if (!search->layer.count || !state.unreached)
            return true;
        if (!tuning.kernels->step(search))
            return false;
        race_recycle_idle_tiles(search, tuning.idle_steps);
    }
}
