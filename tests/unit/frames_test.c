/* The search and the stepping behind the frames, and what the games draw of them. */
#include <stdlib.h>
#include <string.h>

#include "grid/draw/animator.h"
#include "grid/draw/board.h"
#include "grid/games/race/rules.h"
#include "tests/unit/support/mazes.h"
#include "tests/unit/support/test.h"
#include "tests/unit/support/tracks.h"

enum { ROUNDS = 300, MAX_SIDE = 7, MAX_STATES = 1 << 20, MAX_PATH = 12 };

static Puzzle random_puzzle(Random *random, int round)
{
    GridSize size = {1 + (int)random_below(random, MAX_SIDE), 0};
    size.cols = 3 + (int)random_below(random, MAX_SIDE - 2);
    return round % 2 ? maze_random(random, size, 15) : track_random(random, size);
}

static Solution solve(const Puzzle *puzzle, Arena *arena)
{
    Solution solution;
    assert_true(puzzle->game->solve(puzzle, (SolveOptions){.path = true}, arena, &solution));
    return solution;
}

/* The plain twin of the search: every state's least first cost, relaxed until nothing changes. */
enum { SPAN = 2 * MAX_SIDE + 1, ALL_STATES = MAX_SIDE * MAX_SIDE * SPAN * SPAN };
static int least_costs[ALL_STATES];

static int *least_cost(State at)
{
    const int square = at.player.row * MAX_SIDE + at.player.col;
    return &least_costs[(square * SPAN + at.rest.row + MAX_SIDE) * SPAN + at.rest.col + MAX_SIDE];
}

static bool relax(const Puzzle *puzzle, int index)
{
    const int square = index / (SPAN * SPAN);
    const State at = {{square / MAX_SIDE, square % MAX_SIDE},
                      .rest = {index / SPAN % SPAN - MAX_SIDE, index % SPAN - MAX_SIDE}};
    if (least_costs[index] < 0 || puzzle->game->moves->is_goal(puzzle, at))
        return false;
    Move moves[MAX_MOVES];
    bool changed = false;
    for (size_t i = puzzle->game->moves->from(puzzle, at, moves); i-- > 0;) {
        const int cost = least_costs[index] + moves[i].costs[0];
        int *known = moves[i].legal ? least_cost(moves[i].to) : NULL;
        if (known && (*known < 0 || cost < *known)) {
            *known = cost;
            changed = true;
        }
    }
    return changed;
}

static void find_least_costs(const Puzzle *puzzle)
{
    memset(least_costs, -1, sizeof least_costs);
    Move start;
    for (size_t cursor = 0; puzzle->game->moves->next_start(puzzle, &cursor, &start);)
        *least_cost(start.to) = start.costs[0];
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < ALL_STATES; i++)
            changed |= least_costs[i] >= 0 && relax(puzzle, i);
    }
}

static void expect_layer(const SearchLayers *search, size_t index)
{
    const SearchLayer layer = search->layers[index];
    const int cost = search->first_cost + (int)index;
    size_t expected = 0;
    for (int i = 0; i < ALL_STATES; i++)
        expected += least_costs[i] == cost;
    assert_int_equal(layer.first, index ? search->layers[index - 1].end : 0);
    assert_int_equal(layer.end - layer.first, expected);
    for (size_t i = layer.first; i < layer.end; i++)
        assert_int_equal(*least_cost(search->table.states[i]), cost);
}

TEST(layers_hold_the_states_of_each_cost_up_to_the_answer)
{
    Random random = random_seeded(1, 0);
    size_t impossible = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Arena arena = {0};
        Puzzle puzzle = random_puzzle(&random, round);
        const Answer answer = solve(&puzzle, &arena).answer;
        SearchLayers search;
        assert_true(search_layers_create(&puzzle, answer, MAX_STATES, &arena, &search));
        find_least_costs(&puzzle);
        for (size_t i = 0; i < search.count; i++)
            expect_layer(&search, i);
        const SearchLayer last = search.layers[search.count - 1];
        assert_int_equal(last.first < last.end, answer.solvable);
        if (answer.solvable)
            assert_int_equal(search.first_cost + search.count - 1, answer.costs[0]);
        impossible += !answer.solvable;
        grid_free(&puzzle.grid);
        arena_free(&arena);
    }
    assert_in_range(impossible, 10, ROUNDS - 50);
}

static size_t count_new_squares(const SearchLayers *search, size_t layer)
{
    bool seen[MAX_SIDE * MAX_SIDE] = {false};
    size_t count = 0;
    for (size_t i = 0; i < search->layers[layer].end; i++) {
        const Square square = search->puzzle->game->animator->tracked(search->table.states[i]);
        bool *known = &seen[grid_index(&search->puzzle->grid, square)];
        count += !*known && i >= search->layers[layer].first;
        *known = true;
    }
    return count;
}

TEST(with_too_many_states_the_layers_count_new_squares)
{
    Random random = random_seeded(2, 0);
    for (int round = 0; round < ROUNDS; round++) {
        Arena arena = {0};
        Puzzle puzzle = random_puzzle(&random, round);
        const Answer answer = solve(&puzzle, &arena).answer;
        SearchLayers listed, counted;
        assert_true(search_layers_create(&puzzle, answer, MAX_STATES, &arena, &listed));
        assert_true(search_layers_create(&puzzle, answer, listed.table.count, &arena, &counted));
        assert_int_equal(counted.table.count, listed.table.count);
        assert_true(
            search_layers_create(&puzzle, answer, listed.table.count - 1, &arena, &counted));
        assert_int_equal(counted.table.count, 0);
        assert_in_range(counted.count, answer.solvable ? listed.count : 2, listed.count);
        for (size_t i = 0; i < listed.count; i++)
            assert_int_equal(count_new_squares(&listed, i),
                             i < counted.count ? counted.layers[i].end - counted.layers[i].first
                                               : 0);
        grid_free(&puzzle.grid);
        arena_free(&arena);
    }
}

/* Mostly legal moves. Gives how many of its steps, the start too, keep to the rules. */
static size_t random_path(const Puzzle *puzzle, Random *random, Buffer *text, State *states,
                          bool *broken)
{
    const Moves *rules = puzzle->game->moves;
    Move move, moves[MAX_MOVES];
    rules->next_start(puzzle, &(size_t){0}, &move);
    for (size_t count = 0;; count++) {
        char spelling[MOVE_TEXT_SIZE];
        rules->spell(&move, spelling);
        buffer_printf(text, "%s%s", count ? rules->separator : "", spelling);
        *broken = !move.legal;
        if (*broken)
            return count;
        states[count] = move.to;
        if (count + 1 == MAX_PATH || rules->is_goal(puzzle, move.to))
            return count + 1;
        const uint32_t choices = (uint32_t)rules->from(puzzle, move.to, moves);
        move.legal = false;
        for (int tries = 0; tries < 6 && !move.legal; tries++)
            move = moves[random_below(random, choices)];
    }
}

/* A canvas that notes where it is drawn on, and in which ink last. */
static struct {
    Canvas canvas;
    Rect bounds;
    Ink inks[3][3]; /* in the middle of each of the nine squares around `centre` */
    Square centre;
} probe;

static void note_point(Point point, Ink ink)
{
    assert_true(rect_holds(probe.bounds, rect_around(point, 0, 0)));
    for (int i = 0; i < 9 && (ink == INK_OPEN || ink == INK_FAULT); i++) {
        const Square square = {probe.centre.row + i / 3 - 1, probe.centre.col + i % 3 - 1};
        if (distance_between(point, square_centre(square)) < 1e-6)
            probe.inks[i / 3][i % 3] = ink;
    }
}

static void note_rectangle(Canvas *canvas, Rect box, Ink ink)
{
    (void)canvas;
    assert_true(rect_holds(probe.bounds, box));
    note_point(rect_centre(box), ink);
}

static void note_line(Canvas *canvas, const Point *points, size_t count, Pen pen)
{
    (void)canvas;
    for (size_t i = 0; i < count; i++)
        note_point(points[i], INK_NONE);
    note_point(point_between(points[0], points[count - 1], 0.5), pen.stroke);
}

static void note_circle(Canvas *canvas, Point centre, double radius, Pen pen)
{
    (void)pen;
    note_rectangle(canvas, rect_around(centre, 2 * radius, 2 * radius), INK_NONE);
}

static void note_label(Canvas *canvas, Rect box, const char *text, Ink ink, Weight weight)
{
    (void)text, (void)ink, (void)weight;
    note_rectangle(canvas, box, INK_NONE);
}

static void draw_step(const Playback *playback, size_t step, Arena *arena)
{
    const Animator *animator = playback->puzzle->game->animator;
    const Rect board = board_bounds(&playback->puzzle->grid, 40);
    probe.canvas = (Canvas){.cell = 40,
                            .rectangle = note_rectangle,
                            .polygon = note_line,
                            .line = note_line,
                            .circle = note_circle,
                            .label = note_label};
    probe.bounds = animator->step_bounds ? animator->step_bounds(playback, board) : board;
    memset(probe.inks, 0, sizeof probe.inks);
    Error error;
    assert_true(animator->draw_step(playback, step, &probe.canvas, arena, &error));
}

/* A square with a letter is outlined rather than filled. */
static void expect_nine_squares(const Playback *playback, size_t step, Arena *arena)
{
    const Puzzle *track = playback->puzzle;
    const State at = playback->steps[step].state;
    probe.centre = (Square){at.player.row + at.velocity.row, at.player.col + at.velocity.col};
    draw_step(playback, step, arena);
    for (int i = 0; i < 9; i++) {
        const Square aim = {probe.centre.row + i / 3 - 1, probe.centre.col + i % 3 - 1};
        const MoveOutcome outcome =
            race_move(&track->grid, track->rules, at.player, race_velocity(at.player, aim)).outcome;
        const char symbol = race_symbol(&track->grid, aim);
        Ink expected = outcome == MOVE_CRASHES || outcome == MOVE_SQUEEZES ? INK_FAULT : INK_NONE;
        if ((outcome == MOVE_LANDS || outcome == MOVE_FINISHES) && !strchr("SF", symbol))
            expected = INK_OPEN;
        track_expect(track, probe.inks[i / 3][i % 3] == expected, playback->path);
    }
}

TEST(any_path_is_played_up_to_its_fault_inside_the_bounds)
{
    Random random = random_seeded(3, 0);
    size_t faults = 0;
    for (int round = 0; round < 4 * ROUNDS; round++) {
        Arena arena = {0};
        Puzzle puzzle = random_puzzle(&random, round);
        Buffer text = {0};
        State states[MAX_PATH];
        bool broken;
        const size_t count = random_path(&puzzle, &random, &text, states, &broken);
        Playback playback;
        Error error;
        assert_true(playback_create(&puzzle, buffer_text(&text), &arena, &playback, &error));
        assert_int_equal(playback.count, count);
        assert_int_equal(playback.broken, broken);
        for (size_t i = 0; i < count; i++) {
            assert_true(state_equal(playback.steps[i].state, states[i]));
            if (puzzle.game == &race_game && !race_moves.is_goal(&puzzle, states[i]))
                expect_nine_squares(&playback, i, &arena);
        }
        draw_step(&playback, count - 1 + broken, &arena);
        faults += broken;
        buffer_free(&text);
        grid_free(&puzzle.grid);
        arena_free(&arena);
    }
    assert_in_range(faults, ROUNDS, 3 * ROUNDS);
}

static void expect_playback(Puzzle puzzle, const char *path, size_t count, bool broken)
{
    Arena arena = {0};
    Playback playback;
    Error error;
    assert_true(playback_create(&puzzle, path, &arena, &playback, &error));
    assert_int_equal(playback.count, count);
    assert_int_equal(playback.broken, broken);
    draw_step(&playback, MAX(1, count + broken) - 1, &arena);
    grid_free(&puzzle.grid);
    arena_free(&arena);
}

TEST(faults_that_are_no_move_stop_a_path_too)
{
    const Rules jump = track_rules(RACE_JUMP, 0);
    expect_playback(track_from("S F ", jump), NULL, 0, false);
    expect_playback(track_from("S F ", jump), "0,1 0,2", 0, true);
    expect_playback(track_from("S F ", jump), "0,0 0,2", 1, true);
    expect_playback(track_from("S F ", jump), "0,0 0,10", 1, true);
    expect_playback(track_from("S F ", jump), "(0, 0) -> (0, 1) -> (0, 2)", 3, false);
    expect_playback(track_from("S F ", jump), "0,0 0,1 0,2 0,3", 3, true);
    expect_playback(maze_from("S.BT"), NULL, 1, false);
    expect_playback(maze_from("S.BT"), "e E", 3, false);
    expect_playback(maze_from("S.BT"), "ee", 2, true);
    expect_playback(maze_from("S.BT"), "E", 1, true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(layers_hold_the_states_of_each_cost_up_to_the_answer),
        cmocka_unit_test(with_too_many_states_the_layers_count_new_squares),
        cmocka_unit_test(any_path_is_played_up_to_its_fault_inside_the_bounds),
        cmocka_unit_test(faults_that_are_no_move_stop_a_path_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
