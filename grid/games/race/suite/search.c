/* Breadth first, with one array of nodes as both queue and visited set: the nodes on one square
 * are chained, newest first. That makes a wrong key a matter of comparing two velocities, and lets
 * the search be rewound by dropping nodes from the end. */
#include "grid/games/race/suite/search.h"

enum { FIRST_CAPACITY = 256 };

struct RaceNode {
    Square square;
    Velocity velocity;
    int step;
    uint32_t older; /* the node before it on this square, from 1 */
};

static int sign(int number)
{
    return (number > 0) - (number < 0);
}

static bool is_same(Velocity a, Velocity b)
{
    return a.row == b.row && a.col == b.col;
}

static Velocity key_of(int fault, Velocity velocity)
{
    switch (fault) {
    case RACE_KEY_IS_ROW:
        return (Velocity){velocity.row, 0};
    case RACE_KEY_IS_COL:
        return (Velocity){0, velocity.col};
    case RACE_KEY_IS_SUM:
        return (Velocity){velocity.row + velocity.col, 0};
    case RACE_KEY_IS_SIGNS:
        return (Velocity){sign(velocity.row), sign(velocity.col)};
    case RACE_KEY_LOSES_ROW_SIGN:
        return (Velocity){abs(velocity.row), velocity.col};
    case RACE_KEY_LOSES_COL_SIGN:
        return (Velocity){velocity.row, abs(velocity.col)};
    default:
        return velocity;
    }
}

static bool make_room(RaceSearch *search)
{
    if (search->node_count < search->capacity)
        return true;
    const size_t capacity = MAX(2 * search->capacity, (size_t)FIRST_CAPACITY);
    RaceNode *nodes = arena_grow(search->draft->arena, search->nodes, search->node_count, capacity,
                                 sizeof *nodes);
    if (!nodes) {
        search->draft->out_of_memory = true;
        return false;
    }
    search->nodes = nodes;
    search->capacity = capacity;
    return true;
}

static void visit(RaceSearch *search, Square square, Velocity velocity)
{
    if (!make_room(search))
        return;
    uint32_t *newest = &search->newest[grid_index(&search->draft->puzzle.grid, square)];
    const Velocity key = key_of(search->fault, velocity);
    for (uint32_t i = *newest; i; i = search->nodes[i - 1].older) {
        const RaceNode *node = &search->nodes[i - 1];
        if (node->step == search->step ? is_same(node->velocity, velocity)
                                       : is_same(key_of(search->fault, node->velocity), key))
            return;
    }
    search->nodes[search->node_count++] = (RaceNode){square, velocity, search->step, *newest};
    *newest = (uint32_t)search->node_count;
}

/* Records the hit, and returns the square's symbol. */
static char hit(RaceSearch *search, Square square, Velocity velocity)
{
    const Grid *grid = &search->draft->puzzle.grid;
    if (grid_contains(grid, square) && !search->is_hit[grid_index(grid, square)]) {
        search->is_hit[grid_index(grid, square)] = true;
        search->hits[search->hit_count++] = (RaceHit){square, velocity, search->step};
    }
    return race_symbol(grid, square);
}

static bool flies_over_finish(const Grid *grid, Square from, Velocity velocity)
{
    for (RaceLine line = race_line(from, velocity); race_line_advance(&line);)
        if (!square_equal(line.at, line.end) && race_symbol(grid, line.at) == RACE_FINISH)
            return true;
    return false;
}

/* What a jump, and below what a car, comes to: the symbol that ends it, or that it lands on. */
static char jump(RaceSearch *search, Square from, Velocity velocity)
{
    const int fault = search->fault;
    if ((fault == RACE_NEVER_OVER_FINISH || fault == RACE_FINISHES_IN_FLIGHT) &&
        flies_over_finish(&search->draft->puzzle.grid, from, velocity))
        return fault == RACE_NEVER_OVER_FINISH ? RACE_OFF_ROAD : RACE_FINISH;
    return hit(search, race_moved(from, velocity), velocity);
}

static char pass_corner(RaceSearch *search, const RaceLine *line)
{
    const Grid *grid = &search->draft->puzzle.grid;
    const Velocity velocity = line->velocity;
    const int slope =
        abs(velocity.row) != abs(velocity.col) ? 4 : 2 * (velocity.row > 0) + (velocity.col > 0);
    const char a = race_symbol(grid, line->touched[0]), b = race_symbol(grid, line->touched[1]);
    if (a == RACE_OFF_ROAD && b == RACE_OFF_ROAD) {
        hit(search, line->touched[0], velocity);
        hit(search, line->touched[1], velocity);
        return search->fault == RACE_SQUEEZES + slope ? RACE_ROAD : RACE_OFF_ROAD;
    }
    if (search->fault == RACE_NEVER_GRAZES + slope && (a == RACE_OFF_ROAD || b == RACE_OFF_ROAD))
        return RACE_OFF_ROAD;
    if (search->fault == RACE_FINISHES_BY_GRAZING && (a == RACE_FINISH || b == RACE_FINISH))
        return RACE_FINISH;
    return RACE_ROAD;
}

/* Whether a line of one square for each row or column, as Bresenham's is, leaves this one out. */
static bool is_skipped(int fault, Square from, const RaceLine *line)
{
    const int rows = abs(line->velocity.row), cols = abs(line->velocity.col);
    const int error =
        2 * (abs(line->at.row - from.row) * cols - abs(line->at.col - from.col) * rows);
    const int kind = fault - RACE_THINS_LINE - 2 * (rows > cols);
    return (kind == 0 || kind == 1) &&
           (abs(error) > MAX(rows, cols) || error == (kind ? 1 : -1) * MAX(rows, cols));
}

static bool misses_finish(const RaceSearch *search, const RaceLine *line)
{
    const Grid *grid = &search->draft->puzzle.grid;
    if (search->fault == RACE_FINISH_NEEDS_LANDING)
        return !square_equal(line->at, line->end);
    if (!grid_contains(grid, line->end))
        return search->fault == RACE_FINISH_NEEDS_GRID;
    return search->fault == RACE_FINISH_NEEDS_ROAD && grid_at(grid, line->end) == RACE_OFF_ROAD;
}

static char drive(RaceSearch *search, Square from, Velocity velocity)
{
    RaceLine line = race_line(from, velocity);
    while (race_line_advance(&line)) {
        char symbol = (char)(line.by_corner ? pass_corner(search, &line) : RACE_ROAD);
        if (symbol == RACE_ROAD && !is_skipped(search->fault, from, &line))
            symbol = hit(search, line.at, velocity);
        if (symbol == RACE_OFF_ROAD || (symbol == RACE_FINISH && !misses_finish(search, &line)))
            return symbol;
    }
    return race_symbol(&search->draft->puzzle.grid, line.end);
}

static int braking_distance(int speed)
{
    return speed * (abs(speed) - 1) / 2;
}

bool race_can_stop(const Grid *grid, Square square, Velocity velocity)
{
    const Velocity slide = {braking_distance(velocity.row), braking_distance(velocity.col)};
    return grid_contains(grid, race_moved(square, slide));
}

static void land(RaceSearch *search, char symbol, Square square, Velocity velocity)
{
    if (symbol == RACE_FINISH)
        search->answer = (Answer){true, {(uint64_t)search->step}};
    else if (symbol != RACE_OFF_ROAD &&
             (symbol != RACE_START || search->fault != RACE_NEVER_LANDS_ON_START) &&
             (search->fault != RACE_MUST_BE_ABLE_TO_STOP ||
              race_can_stop(&search->draft->puzzle.grid, square, velocity)))
        visit(search, square, velocity);
}

/* What a wrong solver makes of a move that crashes. */
static void crash(RaceSearch *search, Square from, Velocity velocity)
{
    const Puzzle *puzzle = &search->draft->puzzle;
    const Grid *grid = &puzzle->grid;
    const int fault = search->fault;
    const Square aim = race_moved(from, velocity);
    const int side = (int)suite_side_beyond(grid, aim);
    if (fault == RACE_SURVIVES_CRASH)
        visit(search, from, (Velocity){0, 0});
    if (side == SIDES || fault < RACE_WRAPS || fault >= RACE_KEY_IS_ROW ||
        grid_contains(grid, race_move(grid, puzzle->rules, from, velocity).square))
        return;
    const bool by_rows = side >= SIDE_WEST && fault == RACE_WRAPS_BY_ROWS + side - SIDE_WEST;
    const Square wrapped = suite_wrapped(grid, aim, by_rows);
    const Square edge = {MAX(0, MIN(aim.row, grid->rows - 1)),
                         MAX(0, MIN(aim.col, grid->cols - 1))};
    if (by_rows || fault == RACE_WRAPS + side)
        land(search, race_symbol(grid, wrapped), wrapped, velocity);
    if (fault == RACE_STOPS_AT_EDGE + side)
        land(search, grid_at(grid, edge), edge, (Velocity){0, 0});
    if (fault == RACE_SLIDES_AT_EDGE + side)
        land(search, grid_at(grid, edge), edge, velocity);
}

static void expand(RaceSearch *search, RaceNode node)
{
    const Rules rules = search->draft->puzzle.rules;
    const int cap = rules.values[RACE_MAX_SPEED];
    search->draft->work++;
    search->step = node.step + 1;
    for (int i = 0; i < RACE_CHANGES; i++) {
        const Velocity velocity = {node.velocity.row + i / 3 - 1, node.velocity.col + i % 3 - 1};
        const int speed = MAX(abs(velocity.row), abs(velocity.col));
        if ((cap && speed > cap) || search->fault == RACE_NEVER_CHANGES + i ||
            (search->fault == RACE_NEVER_STANDS && !speed))
            continue;
        const char symbol = (race_is_car(rules) ? drive : jump)(search, node.square, velocity);
        land(search, symbol, race_moved(node.square, velocity), velocity);
        if (symbol == RACE_OFF_ROAD && search->fault)
            crash(search, node.square, velocity);
    }
    if (search->fault == RACE_BRAKES_AT_ONCE)
        visit(search, node.square, (Velocity){0, 0});
}

static void run(RaceSearch *search)
{
    while (search->head < search->node_count && !search->answer.solvable)
        expand(search, search->nodes[search->head++]);
}

bool race_search_open(RaceSearch *search, Draft *draft, int fault)
{
    const Grid *grid = &draft->puzzle.grid;
    *search = (RaceSearch){.draft = draft, .fault = fault, .step = 1};
    search->hits = draft_alloc(draft, grid_area(grid), sizeof *search->hits);
    search->is_hit = draft_alloc(draft, grid_area(grid), sizeof *search->is_hit);
    search->newest = draft_alloc(draft, grid_area(grid), sizeof *search->newest);
    for (size_t i = 0; i < grid_area(grid) && !draft->out_of_memory; i++) {
        if (grid->squares[i] == RACE_START) {
            hit(search, grid_square(grid, i), (Velocity){0, 0});
            visit(search, grid_square(grid, i), (Velocity){0, 0});
        }
    }
    run(search);
    return !draft->out_of_memory;
}

void race_search_redo(RaceSearch *search, int step)
{
    const Grid *grid = &search->draft->puzzle.grid;
    while (search->hits[search->hit_count - 1].step >= step)
        search->is_hit[grid_index(grid, search->hits[--search->hit_count].square)] = false;
    while (search->nodes[search->node_count - 1].step >= step) {
        const RaceNode *node = &search->nodes[--search->node_count];
        search->newest[grid_index(grid, node->square)] = node->older;
    }
    search->head = search->node_count;
    while (search->head && search->nodes[search->head - 1].step == step - 1)
        search->head--;
    run(search);
}

Answer race_play_fault(Draft *draft, int fault)
{
    const ArenaMark mark = arena_mark(draft->arena);
    RaceSearch search;
    race_search_open(&search, draft, fault);
    arena_release(draft->arena, mark);
    return search.answer;
}
