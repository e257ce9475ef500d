/* Which moves on a track of one tile are legal, and which end the race. Part of tile_step.inc. */
#include "grid/games/race/engine/one_tile/lanes.inc"

/* The moves with one row speed, by the row that they leave. */
typedef struct {
    const uint32_t *road, *finishes; /* by row, with margins */
    int row_speed;
    Span rows, near_finish; /* the rows that they can leave, and those from which they may finish */
    RowBits *legal, *finishing;
} RowMoves;

/* The rows that a move can leave: it needs a run-up of 1 + 2 + ... + (speed - 1) behind it. */
static inline Span departure_rows(const Track *track, int speed)
{
    const int last = track->puzzle->grid.rows - 1, run_up = abs(speed) * (abs(speed) - 1) / 2;
    return speed > 0 ? (Span){run_up, last} : (Span){0, last - run_up};
}

/* Those from which a move may be worth making: see find_row_jumps. */
static inline Span useful_rows(const Track *track, int speed)
{
    const Span takeoffs = {-1 - 2 * speed, track->puzzle->grid.rows - 2 * speed};
    const Span rows = departure_rows(track, speed);
    return track->car ? rows : span_common(rows, takeoffs);
}

/* A jump must end in the row of an F, and a car's line need only reach one. */
static inline Span finishing_rows(const Track *track, int speed)
{
    const Span finish = track->finishes.box.rows,
               landing = {finish.low - speed, finish.high - speed};
    return span_common(departure_rows(track, speed),
                       track->car ? span_hull(landing, finish) : landing);
}

/* All squares, in the lanes whose speeds are allowed. */
static inline Lanes allowed_lanes(const Track *track)
{
    uint32_t words[LANES];
    for (int lane = 0; lane < LANES; lane++)
        words[lane] = abs(lane_speed(lane)) <= MIN(track->top.col, TOP_LANE_SPEED) ? UINT32_MAX : 0;
    return lanes_load(words);
}

/* For each lane, the squares that have one of `squares` within a column of the one its speed ahead.
 * Widening both before and after the shift keeps what either would push off the word's end. */
static inline Lanes roughly_behind(uint32_t squares)
{
    Lanes near = lanes_behind(squares, lanes_speeds());
#pragma GCC unroll 4
    for (size_t i = 0; i < LANE_PARTS; i++)
        near.parts[i] |= near.parts[i] << 1 | near.parts[i] >> 1;
    return lanes_or(near, lanes_behind(squares << 1 | squares >> 1, lanes_speeds()));
}

/* For each row from -1 on: where a racer must land, in each lane, if his next jump is to find road
 * in that row or one beside it. */
static inline void find_takeoffs(const uint32_t *road, int rows, Lanes allowed, RowBits *takeoffs)
{
    for (int row = -1; row <= rows; row++)
        lanes_store(&takeoffs[row + 1],
                    lanes_and(allowed, roughly_behind(road[row - 1] | road[row] | road[row + 1])));
}

/* A jump after which all nine moves crash is on no path unless it finishes, and is left out. */
static inline void find_row_jumps(RowMoves moves, Lanes allowed, const RowBits *takeoffs)
{
    for (int row = moves.rows.low; row <= moves.rows.high; row++) {
        const int landing = row + moves.row_speed;
        const Lanes useful = lanes_and(lanes_all(moves.road[landing]),
                                       lanes_load(takeoffs[landing + moves.row_speed + 1].lanes));
        lanes_store(&moves.legal[row], lanes_back(useful, lanes_speeds()));
    }
    for (int row = moves.near_finish.low; row <= moves.near_finish.high; row++)
        lanes_store(&moves.finishing[row],
                    lanes_and(allowed,
                              lanes_behind(moves.finishes[row + moves.row_speed], lanes_speeds())));
}

/* The RaceLines of one row speed and every column speed, which are followed a row at a time. A line
 * that has to wait for the others enters its square again, which changes nothing. */
typedef struct {
    int row;             /* from the square that they left, as `cols` is */
    int32_t cols[LANES]; /* counted in each lane's own direction */
    int32_t leads[LANES];
} RowLines;

static inline Lanes lines_cols(const RowLines *lines)
{
    return lanes_load((const uint32_t *)lines->cols);
}

/* Takes each line across a column border, if its lead is at least `min_lead`. False if none is. */
static inline bool cross_cols(RowLines *lines, int row_speed, int min_lead)
{
    int32_t any = 0;
    for (int lane = 0; lane < LANES; lane++) {
        const int32_t crosses =
            (lines->leads[lane] >= min_lead) & (lines->cols[lane] < (int32_t)lane_sizes[lane]);
        lines->cols[lane] += crosses;
        lines->leads[lane] -= 2 * abs(row_speed) * crosses;
        any |= crosses;
    }
    return any;
}

/* Stops the cars whose lines enter an off-road square, and notes those that enter an F. */
static inline void enter_squares(RowMoves moves, const RowLines *lines)
{
    const Lanes cols = lines_cols(lines);
    const uint32_t *road = moves.road + lines->row, *finishes = moves.finishes + lines->row;
    for (int row = moves.rows.low; row <= moves.rows.high; row++)
        lanes_store(&moves.legal[row],
                    lanes_and(lanes_load(moves.legal[row].lanes), lanes_behind(road[row], cols)));
    for (int row = moves.near_finish.low; row <= moves.near_finish.high; row++) {
        const Lanes finished =
            lanes_and(lanes_load(moves.legal[row].lanes), lanes_behind(finishes[row], cols));
        lanes_store(&moves.finishing[row],
                    lanes_or(lanes_load(moves.finishing[row].lanes), finished));
    }
}

/* A line that crosses at a corner needs road on one side of it. For any other line, the two sides
 * are the squares that it leaves and enters. */
static inline void cross_row(RowMoves moves, RowLines *lines)
{
    const Lanes before = lines_cols(lines);
    const uint32_t *left = moves.road + lines->row;
    lines->row += moves.row_speed > 0 ? 1 : -1;
    const uint32_t *entered = moves.road + lines->row;
    if (cross_cols(lines, moves.row_speed, 0))
        for (int row = moves.rows.low; row <= moves.rows.high; row++) {
            const Lanes sides = lanes_or(lanes_behind(left[row], lines_cols(lines)),
                                         lanes_behind(entered[row], before));
            lanes_store(&moves.legal[row], lanes_and(lanes_load(moves.legal[row].lanes), sides));
        }
    for (int lane = 0; lane < LANES; lane++)
        lines->leads[lane] += 2 * (int32_t)lane_sizes[lane];
    enter_squares(moves, lines);
}

static inline void find_row_drives(RowMoves moves, Lanes allowed)
{
    for (int row = moves.rows.low; row <= moves.rows.high; row++)
        lanes_store(&moves.legal[row], lanes_and(allowed, lanes_all(moves.road[row])));
    for (int row = moves.near_finish.low; row <= moves.near_finish.high; row++)
        lanes_store(&moves.finishing[row], lanes_all(0));
    RowLines lines = {0};
    for (int lane = 0; lane < LANES; lane++)
        lines.leads[lane] = (int32_t)lane_sizes[lane] - abs(moves.row_speed);
    for (;;) {
        while (cross_cols(&lines, moves.row_speed, 1))
            enter_squares(moves, &lines);
        if (lines.row == moves.row_speed)
            return;
        cross_row(moves, &lines);
    }
}

static inline uint32_t rows_with_moves(const RowBits *moves, Span rows)
{
    uint32_t found = 0;
    for (int row = rows.low; row <= rows.high; row++)
        found |= (uint32_t)lanes_any(lanes_load(moves[row].lanes)) << row;
    return found;
}

/* A finishing move may be among the legal ones too: the search ends before it would make one. */
HOT_LOOP static bool find_tile_moves(const Track *track, Arena *arena, TileMoves *legal,
                                     TileMoves *finishing)
{
    const size_t rows = (size_t)track->puzzle->grid.rows, first = track_word(track, (Square){0, 0});
    RowBits *next = arena_alloc(arena, 2 * rows * (2 * (size_t)track->top.row + 1), sizeof *next);
    if (!next)
        return false;
    const Lanes allowed = allowed_lanes(track);
    RowBits takeoffs[TILE_SIDE + 2];
    if (!track->car)
        find_takeoffs(track->road + first, (int)rows, allowed, takeoffs);
    for (int speed = -track->top.row; speed <= track->top.row; speed++, next += 2 * rows) {
        const RowMoves moves = {track->road + first,
                                track->finishes.plane + first,
                                speed,
                                useful_rows(track, speed),
                                finishing_rows(track, speed),
                                next,
                                next + rows};
        if (track->car)
            find_row_drives(moves, allowed);
        else
            find_row_jumps(moves, allowed, takeoffs);
        const int at = ROW_SPEED_BIAS + speed;
        legal->squares[at] = moves.legal;
        legal->rows[at] = rows_with_moves(moves.legal, moves.rows);
        finishing->squares[at] = moves.finishing;
        finishing->rows[at] = rows_with_moves(moves.finishing, moves.near_finish);
    }
    return true;
}
