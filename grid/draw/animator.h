/* What each game gives to those who draw its frames. The search and the stepping along a path are
 * the same for all games, and are in search_layers.h and playback.h. */
#ifndef GRID_DRAW_ANIMATOR_H
#define GRID_DRAW_ANIMATOR_H

#include "grid/draw/artist.h"
#include "grid/draw/playback.h"
#include "grid/draw/search_layers.h"

enum { MAX_LEGEND_SYMBOLS = 6 };

/* It ends at the first symbol with no words. */
typedef struct {
    Symbol symbols[MAX_LEGEND_SYMBOLS];
} FrameLegend;

struct Animator {
    /* The square of a state that Game.distances is about. */
    Square (*tracked)(State state);

    /* What State.rest is called, if frames are to write it out beside the costs; or NULL. */
    const char *rest_name;

    /* What every frame has in common. The others draw over it. */
    void (*draw_backdrop)(const Puzzle *puzzle, Canvas *canvas);

    /* The path as far as this step. The step after the last shows the fault, if there is one. */
    bool (*draw_step)(const Playback *playback, size_t step, Canvas *canvas, Arena *arena,
                      Error *error);

    /* Optional: widens the board's bounds to hold all that draw_step marks in any frame. */
    Rect (*step_bounds)(const Playback *playback, Rect bounds);

    /* One layer of a search. The layer after the last shows the finished search. */
    bool (*draw_layer)(const SearchLayers *search, size_t layer, Canvas *canvas, Arena *arena,
                       Error *error);

    /* The best path from this step to its end, over the finished search. */
    bool (*draw_trace)(const Playback *playback, size_t step, Canvas *canvas, Arena *arena,
                       Error *error);

    /* `cell` is Canvas.cell for the board. */
    FrameLegend (*step_legend)(const Playback *playback, double cell);
    FrameLegend (*layer_legend)(const SearchLayers *search, double cell);
};

#endif
