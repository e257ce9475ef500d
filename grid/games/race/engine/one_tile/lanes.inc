/* A RowBits held in registers, as an array of Parts. Part of tile_step.inc. */
#ifndef GRID_GAMES_RACE_ENGINE_ONE_TILE_LANES_INC
#define GRID_GAMES_RACE_ENGINE_ONE_TILE_LANES_INC

#include "grid/games/race/engine/wide.inc"

enum { LANE_PARTS = LANES / PART_WORDS };

typedef struct {
    Part parts[LANE_PARTS];
} Lanes;

static inline int lane_speed(int lane)
{
    return lane - TOP_LANE_SPEED;
}

static inline Lanes lanes_load(const uint32_t *words)
{
    Lanes lanes;
#pragma GCC unroll 4
    for (size_t i = 0; i < LANE_PARTS; i++)
        lanes.parts[i] = ((const Part *)words)[i];
    return lanes;
}

static inline void lanes_store(RowBits *row, Lanes lanes)
{
#pragma GCC unroll 4
    for (size_t i = 0; i < LANE_PARTS; i++)
        ((Part *)row->lanes)[i] = lanes.parts[i];
}

static inline Lanes lanes_all(uint32_t word)
{
    Lanes lanes;
#pragma GCC unroll 4
    for (size_t i = 0; i < LANE_PARTS; i++)
        lanes.parts[i] = (Part){0} | word;
    return lanes;
}

static inline Lanes lanes_or(Lanes a, Lanes b)
{
#pragma GCC unroll 4
    for (size_t i = 0; i < LANE_PARTS; i++)
        a.parts[i] |= b.parts[i];
    return a;
}

static inline Lanes lanes_and(Lanes a, Lanes b)
{
#pragma GCC unroll 4
    for (size_t i = 0; i < LANE_PARTS; i++)
        a.parts[i] &= b.parts[i];
    return a;
}

static inline Lanes lanes_without(Lanes a, Lanes b)
{
#pragma GCC unroll 4
    for (size_t i = 0; i < LANE_PARTS; i++)
        a.parts[i] &= ~b.parts[i];
    return a;
}

static inline bool lanes_any(Lanes lanes)
{
    Part folded = {0};
#pragma GCC unroll 4
    for (size_t i = 0; i < LANE_PARTS; i++)
        folded |= lanes.parts[i];
    return parts_meet(folded, folded);
}

/* Numbers of columns are counted in each lane's own direction: leftward in the first half of the
 * lanes, and rightward in the second. These are the lanes' speeds, so counted. */
static const uint32_t lane_sizes[LANES] = {7, 6, 5, 4, 3, 2, 1, 0, 1, 2, 3, 4, 5, 6, 7, 0};

static inline Lanes lanes_speeds(void)
{
    return lanes_load(lane_sizes);
}

/* Moves each lane's squares forward by its number of columns. */
static inline Lanes lanes_forward(Lanes squares, Lanes cols)
{
#pragma GCC unroll 4
    for (size_t i = 0; i < LANE_PARTS; i++)
        squares.parts[i] = i < LANE_PARTS / 2 ? squares.parts[i] >> cols.parts[i]
                                              : squares.parts[i] << cols.parts[i];
    return squares;
}

static inline Lanes lanes_back(Lanes squares, Lanes cols)
{
#pragma GCC unroll 4
    for (size_t i = 0; i < LANE_PARTS; i++)
        squares.parts[i] = i < LANE_PARTS / 2 ? squares.parts[i] << cols.parts[i]
                                              : squares.parts[i] >> cols.parts[i];
    return squares;
}

/* For each lane, the squares that have one of `squares` its number of columns ahead of them. */
static inline Lanes lanes_behind(uint32_t squares, Lanes cols)
{
    return lanes_back(lanes_all(squares), cols);
}

#endif
