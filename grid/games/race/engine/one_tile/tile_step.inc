/* The search of a track of one tile, as a part of the kernels.
 *
 * A racer can leave with a velocity if he arrived with one of the nine around it. So a step ORs
 * each lane of the layer with the two beside it, and then each row speed with the two beside it. Of
 * those departures it keeps the moves that are still open, and shifts them to where they land. Each
 * bit undergoes what one state does in the reference solver. */
#include <string.h>

#include "grid/games/race/engine/one_tile/tile_legal.inc"

/* Layers take their entries from blocks of this many times the most that one can have. */
enum { LAYERS_PER_BLOCK = 4 };

typedef struct {
    TileSearch *search;
    Span speeds;    /* of rows, biased */
    TileMoves open; /* legal, and not yet made */
    TileMoves finishing;
    RowBits *widened;     /* the layer's entries, with each lane ORed with the two beside it */
    uint32_t near_finish; /* the rows of `finishing`, for all row speeds together */
    RowBits *unused, *block_end;
} TileStepper;

static inline size_t most_entries(const TileStepper *stepper)
{
    return span_size(stepper->speeds) * (size_t)stepper->search->track->puzzle->grid.rows + 3;
}

/* A layer with no racers yet. NULL if the arena ran out. */
static inline TileLayer *begin_layer(TileStepper *stepper)
{
    TileSearch *search = stepper->search;
    if (!stepper->unused ||
        (size_t)(stepper->block_end - stepper->unused) < most_entries(stepper)) {
        const size_t size = LAYERS_PER_BLOCK * most_entries(stepper);
        stepper->unused = arena_alloc(search->arena, size, sizeof(RowBits));
        if (!stepper->unused)
            return NULL;
        stepper->block_end = stepper->unused + size;
    }
    TileLayer *layer = arena_zeroed(search->arena, 1, sizeof *layer);
    if (layer) {
        layer->earlier = search->layer;
        lanes_store(stepper->unused++, lanes_all(0));
        layer->entries = stepper->unused;
        lanes_store(&layer->entries[layer->count++], lanes_all(0));
    }
    return layer;
}

static inline void end_layer(TileStepper *stepper, TileLayer *layer)
{
    lanes_store(&layer->entries[layer->count], lanes_all(0));
    stepper->unused += layer->count; /* the next layer's first blank is this one's last */
    stepper->search->layer = layer;
    stepper->search->max_entries = MAX(stepper->search->max_entries, layer->count);
}

static inline void stand_on_tile_starts(const Track *track, TileLayer *layer)
{
    for (int row = track->starts.box.rows.low; row <= track->starts.box.rows.high; row++) {
        RowBits *entry = &layer->entries[layer->count];
        lanes_store(entry, lanes_all(0));
        entry->lanes[TOP_LANE_SPEED] = track->starts.plane[track_word(track, (Square){row, 0})];
        layer->first_words[speed_and_row(ROW_SPEED_BIAS, row)] = (uint16_t)(LANES * layer->count++);
        layer->rows[ROW_SPEED_BIAS] |= UINT32_C(1) << row;
    }
    layer->all_rows = layer->rows[ROW_SPEED_BIAS];
}

static inline void widen_lanes(const TileLayer *layer, RowBits *widened)
{
    const uint32_t *words = (const uint32_t *)layer->entries;
    for (size_t i = 1, count = layer->count; i < count; i++) {
        const uint32_t *entry = words + i * LANES;
        lanes_store(&widened[i], lanes_or(lanes_load(entry),
                                          lanes_or(lanes_load(entry - 1), lanes_load(entry + 1))));
    }
}

/* The rows that racers can leave with a row speed. */
static inline uint32_t departing_rows(const TileLayer *layer, ptrdiff_t speed)
{
    return layer->rows[speed - 1] | layer->rows[speed] | layer->rows[speed + 1];
}

/* The squares of a row that racers can leave with a row speed, whether legally or not. */
static inline Lanes departing_squares(const RowBits *widened, const uint16_t *first_word)
{
    const uint32_t *words = (const uint32_t *)widened;
    return lanes_or(lanes_load(words + first_word[0]),
                    lanes_or(lanes_load(words + first_word[-TILE_SIDE]),
                             lanes_load(words + first_word[TILE_SIDE])));
}

/* Whether any move from the layer ends the race. Those that do become the search's last moves. */
static inline bool find_last_moves(const TileStepper *stepper)
{
    const TileLayer *layer = stepper->search->layer;
    if (!(layer->all_rows & stepper->near_finish))
        return false;
    TileMoves *last = &stepper->search->last_moves;
    bool found = false;
    for (int speed = stepper->speeds.low; speed <= stepper->speeds.high; speed++) {
        uint32_t rows = departing_rows(layer, speed) & stepper->finishing.rows[speed];
        for (; rows; rows &= rows - 1) {
            const int row = lowest_bit(rows);
            RowBits *finishing = &stepper->finishing.squares[speed][row];
            const Lanes made =
                lanes_and(lanes_load(finishing->lanes),
                          departing_squares(stepper->widened,
                                            layer->first_words + speed_and_row(speed, row)));
            if (lanes_any(made)) {
                lanes_store(finishing, made);
                last->squares[speed] = stepper->finishing.squares[speed];
                last->rows[speed] |= UINT32_C(1) << row;
                found = true;
            }
        }
    }
    return found;
}

/* Makes the new moves, and lands them in the next layer. An entry that comes out empty is
 * overwritten, which is cheaper than an unpredictable branch. */
HOT_LOOP static void make_tile_moves(const TileStepper *stepper, TileLayer *next)
{
    const TileLayer *layer = stepper->search->layer;
    const RowBits *widened = stepper->widened;
    uint32_t *words = (uint32_t *)next->entries;
    size_t end = next->count * LANES;
    for (ptrdiff_t speed = stepper->speeds.low, last = stepper->speeds.high; speed <= last;
         speed++) {
        const uint16_t *from = layer->first_words + speed_and_row(speed, 0);
        uint16_t *to = next->first_words + speed_and_row(speed, speed - ROW_SPEED_BIAS);
        RowBits *open = stepper->open.squares[speed];
        uint32_t moved = 0;
        for (uint32_t rows = departing_rows(layer, speed) & stepper->open.rows[speed]; rows;
             rows &= rows - 1) {
            const size_t row = (unsigned)lowest_bit(rows);
            const Lanes was_open = lanes_load(open[row].lanes);
            const Lanes made = lanes_and(was_open, departing_squares(widened, from + row));
            const uint32_t any = -(uint32_t)lanes_any(made);
            lanes_store(&open[row], lanes_without(was_open, made));
            lanes_store((RowBits *)(words + end), lanes_forward(made, lanes_speeds()));
            to[row] = (uint16_t)(end & any);
            moved |= rows & -rows & any;
            end += LANES & any;
        }
        next->rows[speed] = (uint32_t)((uint64_t)moved << speed >> ROW_SPEED_BIAS);
        next->all_rows |= next->rows[speed];
    }
    next->count = end / LANES;
}

static bool search_tile(TileSearch *search)
{
    const int top = search->track->top.row;
    TileStepper stepper = {search, .speeds = {ROW_SPEED_BIAS - top, ROW_SPEED_BIAS + top}};
    stepper.widened = arena_alloc(search->arena, most_entries(&stepper), sizeof(RowBits));
    if (!stepper.widened ||
        !find_tile_moves(search->track, search->arena, &stepper.open, &stepper.finishing))
        return false;
    for (int speed = 0; speed < ROW_SPEEDS; speed++)
        stepper.near_finish |= stepper.finishing.rows[speed];
    lanes_store(stepper.widened, lanes_all(0));
    for (size_t step = 1;; step++) {
        TileLayer *layer = begin_layer(&stepper);
        if (!layer)
            return false;
        if (step == 1)
            stand_on_tile_starts(search->track, layer);
        else
            make_tile_moves(&stepper, layer);
        end_layer(&stepper, layer);
        widen_lanes(layer, stepper.widened);
        if (find_last_moves(&stepper))
            search->steps = step + 1;
        if (search->steps || !layer->all_rows)
            return true;
    }
}
