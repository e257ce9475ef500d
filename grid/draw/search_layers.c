/* The table of states is also the queue. A layer begins with the states that the moves with a first
 * cost reach from the layer before, and is then closed under the moves without one, which are a
 * maze's walks. Which layer first reaches each square comes from the game's fast engine, so that
 * much can be shown even when the states are too many to list. */
#include "grid/draw/search_layers.h"

#include <string.h>

#include "grid/draw/animator.h"
#include "grid/draw/board.h"
#include "grid/draw/shapes.h"

/* In dots. Shading leaves the ruling of larger squares uncovered. A few small squares would be
 * overlooked in a pale ink. */
enum { MIN_INSET_CELL = 6, MIN_PALE_CELL = 14 };

typedef enum { SEARCH_GOES_ON, SEARCH_TOO_LARGE, SEARCH_NO_MEMORY } SearchProgress;

typedef struct {
    SearchLayers *search;
    size_t capacity, max_states;
    SearchProgress progress;
    bool found; /* a goal */
} LayerBuilder;

static void reach(LayerBuilder *builder, State state)
{
    const Puzzle *puzzle = builder->search->puzzle;
    StateTable *table = &builder->search->table;
    if (builder->progress != SEARCH_GOES_ON || state_table_find(table, state) != NO_STATE)
        return;
    if (table->count == builder->max_states)
        builder->progress = SEARCH_TOO_LARGE;
    else if (!state_table_add(table, state, NULL))
        builder->progress = SEARCH_NO_MEMORY;
    builder->found |= puzzle->game->moves->is_goal(puzzle, state);
}

/* Makes the moves from one state that have this first cost. The game ends at a goal. */
static void expand(LayerBuilder *builder, size_t index, int cost)
{
    const Puzzle *puzzle = builder->search->puzzle;
    const State state = builder->search->table.states[index];
    if (builder->progress != SEARCH_GOES_ON || puzzle->game->moves->is_goal(puzzle, state))
        return;
    Move moves[MAX_MOVES];
    const size_t count = puzzle->game->moves->from(puzzle, state, moves);
    for (const Move *move = moves; move < moves + count; move++)
        if (move->legal && move->costs[0] == cost)
            reach(builder, move->to);
}

/* Completes the layer whose first states have just been added. */
static SearchLayer close_layer(LayerBuilder *builder, size_t first)
{
    SearchLayers *search = builder->search;
    const size_t entered = search->table.count;
    const bool has_free_moves = search->puzzle->game->costs[1].name;
    for (size_t i = first; has_free_moves && i < search->table.count; i++)
        expand(builder, i, 0);
    const SearchLayer layer = {first, entered, search->table.count};
    if (search->count == builder->capacity) {
        builder->capacity = 2 * builder->capacity + 1;
        search->layers = arena_grow(search->table.arena, search->layers, search->count,
                                    builder->capacity, sizeof layer);
    }
    if (search->layers)
        search->layers[search->count++] = layer;
    else
        builder->progress = SEARCH_NO_MEMORY;
    return layer;
}

static SearchProgress list_states(SearchLayers *search, size_t max_states, Arena *arena)
{
    const Puzzle *puzzle = search->puzzle;
    LayerBuilder builder = {.search = search, .max_states = max_states};
    const ArenaMark mark = arena_mark(arena);
    if (puzzle->game->count_states(puzzle, max_states, arena) > max_states)
        builder.progress = SEARCH_TOO_LARGE;
    arena_release(arena, mark);
    Move start;
    for (size_t cursor = 0; puzzle->game->moves->next_start(puzzle, &cursor, &start);) {
        search->first_cost = start.costs[0];
        reach(&builder, start.to);
    }
    SearchLayer layer = close_layer(&builder, 0);
    while (builder.progress == SEARCH_GOES_ON && !builder.found && layer.first < layer.end) {
        for (size_t i = layer.first; i < layer.end; i++)
            expand(&builder, i, 1);
        layer = close_layer(&builder, layer.end);
    }
    return builder.progress;
}

static bool count_squares(SearchLayers *search, Answer answer, Arena *arena)
{
    const size_t area = grid_area(&search->puzzle->grid);
    int32_t last = answer.solvable ? (int32_t)answer.costs[0] : 0;
    for (size_t i = 0; i < area && !answer.solvable; i++)
        last = MAX(last, search->distances[i] + 1);
    search->count = (size_t)(last - search->first_cost) + 1;
    search->layers = arena_zeroed(arena, search->count, sizeof *search->layers);
    if (!search->layers)
        return false;
    for (size_t i = 0; i < area; i++)
        if (search->distances[i] != DISTANCE_UNREACHED && search->distances[i] <= last)
            search->layers[search->distances[i] - search->first_cost].end++;
    for (size_t i = 0, first = 0; i < search->count; first = search->layers[i++].end)
        search->layers[i] = (SearchLayer){first, first, first + search->layers[i].end};
    return true;
}

bool search_layers_create(const Puzzle *puzzle, Answer answer, size_t max_states, Arena *arena,
                          SearchLayers *search)
{
    *search = (SearchLayers){.puzzle = puzzle, .table.arena = arena};
    search->distances = arena_alloc(arena, grid_area(&puzzle->grid), sizeof *search->distances);
    const ArenaMark mark = arena_mark(arena);
    if (!search->distances || !puzzle->game->distances(puzzle, arena, search->distances))
        return false;
    arena_release(arena, mark);
    const SearchProgress progress = list_states(search, max_states, arena);
    if (progress != SEARCH_TOO_LARGE)
        return progress == SEARCH_GOES_ON;
    arena_release(arena, mark);
    search->table = (StateTable){0};
    return count_squares(search, answer, arena);
}

bool search_layers_reached_before(const SearchLayers *search, size_t layer, Square square)
{
    const int32_t distance = search->distances[grid_index(&search->puzzle->grid, square)];
    return distance != DISTANCE_UNREACHED && distance < search->first_cost + (int32_t)layer;
}

static void choose_inks(const SearchLayers *search, size_t layer, Ink new_ink, uint8_t *inks)
{
    const Grid *grid = &search->puzzle->grid;
    const int32_t cost = search->first_cost + (int32_t)layer;
    const bool goes_on = layer < search->count;
    for (size_t i = 0; i < grid_area(grid); i++) {
        const int32_t distance = search->distances[i];
        inks[i] = INK_NONE;
        if (distance != DISTANCE_UNREACHED && distance < cost)
            inks[i] = INK_REACHED;
        if (distance == cost && goes_on)
            inks[i] = (uint8_t)new_ink;
    }
    if (!goes_on)
        return;
    for (size_t i = search->layers[layer].first; i < search->layers[layer].entered; i++) {
        const Square square = search->puzzle->game->animator->tracked(search->table.states[i]);
        if (search_layers_reached_before(search, layer, square))
            inks[grid_index(grid, square)] = INK_AGAIN;
    }
}

/* Squares too small to be ruled are shaded a run at a time. */
static void shade_row(Canvas *canvas, const uint8_t *inks, int row, int cols)
{
    const double inset = canvas->cell >= MIN_INSET_CELL ? shape_length(canvas, 1.0 / 64, 0.5) : 0;
    for (int col = 0; col < cols;) {
        const int first = col++;
        while (inset == 0 && col < cols && inks[col] == inks[first])
            col++;
        if (inks[first] != INK_NONE)
            canvas->rectangle(canvas, rect_grown((Rect){first, row, col, row + 1}, -inset),
                              inks[first]);
    }
}

bool search_layers_shade(const SearchLayers *search, size_t layer, const char *spared,
                         Canvas *canvas, Arena *arena)
{
    const Grid *grid = &search->puzzle->grid;
    uint8_t *inks = arena_alloc(arena, grid_area(grid), sizeof *inks);
    if (!inks)
        return false;
    choose_inks(search, layer, canvas->cell >= MIN_PALE_CELL ? INK_NEXT : INK_PATH, inks);
    for (size_t i = 0; i < grid_area(grid); i++)
        if (inks[i] && strchr(spared, grid->squares[i]))
            inks[i] = INK_NONE;
    for (int row = 0; row < grid->rows; row++)
        shade_row(canvas, inks + grid_index(grid, (Square){row, 0}), row, grid->cols);
    return true;
}

static void sample_reached(Canvas *canvas)
{
    board_sample(canvas, INK_REACHED, INK_RULING);
}

static void sample_new(Canvas *canvas)
{
    board_sample(canvas, INK_NEXT, INK_RULING);
}

static void sample_small_new(Canvas *canvas)
{
    board_sample(canvas, INK_PATH, INK_PATH);
}

static void sample_again(Canvas *canvas)
{
    board_sample(canvas, INK_AGAIN, INK_RULING);
}

Symbol search_symbol_reached(void)
{
    return (Symbol){"frames.reached", 1, sample_reached};
}

Symbol search_symbol_new(double cell)
{
    return (Symbol){"frames.first-time", 1, cell >= MIN_PALE_CELL ? sample_new : sample_small_new};
}

Symbol search_symbol_again(const SearchLayers *search, const char *words)
{
    return (Symbol){search->table.count ? words : NULL, 1, sample_again};
}
