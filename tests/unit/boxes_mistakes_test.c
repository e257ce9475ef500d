/* The search with switches, against wrong solvers written as a student would write them. */
#include <string.h>

#include "grid/model/mistake.h"
#include "tests/unit/support/mazes.h"
#include "tests/unit/support/test.h"

/* Mazes here are 7x8 inside a border of walls, and squares are indices. */
enum { ROWS = 7, COLS = 8, STRIDE = COLS + 2, AREA = (ROWS + 2) * STRIDE, FAR = 9999 };

typedef struct {
    int box, walker, pushes, walks;
} State;

typedef struct {
    bool floor[AREA];
    State start;
    int target;
} Board;

static Board board_of(const Puzzle *maze)
{
    Board board = {0};
    for (int i = 0; i < ROWS * COLS; i++) {
        const int at = (i / COLS + 1) * STRIDE + i % COLS + 1;
        const char symbol = maze->grid.squares[i];
        board.floor[at] = symbol != '#';
        board.start.walker = strchr("S+", symbol) ? at : board.start.walker;
        board.start.box = strchr("B*", symbol) ? at : board.start.box;
        board.target = strchr("T+*", symbol) ? at : board.target;
    }
    return board;
}

static int step_of(char letter)
{
    return letter == 'n' ? -STRIDE : letter == 's' ? STRIDE : letter == 'w' ? -1 : 1;
}

static int distance(const Board *board, int obstacle, int from, int to)
{
    int depth[AREA] = {0}, queue[AREA] = {from};
    depth[from] = 1;
    for (int head = 0, tail = 1; head < tail; head++)
        for (const char *letter = "nswe"; *letter; letter++) {
            const int next = queue[head] + step_of(*letter);
            if (board->floor[next] && next != obstacle && !depth[next])
                depth[queue[tail++] = next] = depth[queue[head]] + 1;
        }
    return depth[to] ? depth[to] - 1 : FAR;
}

static Answer answer_of(State state)
{
    return (Answer){true, {(uint64_t)state.pushes, (uint64_t)state.walks}};
}

static Answer search_pushes(const Board *board, const char *order, bool sides, bool through)
{
    bool seen[AREA][4] = {{false}};
    State queue[4 * AREA] = {board->start};
    seen[board->start.box][0] = !sides;
    for (int head = 0, tail = 1; head < tail; head++) {
        const State at = queue[head];
        if (at.box == board->target)
            return answer_of(at);
        for (int i = 0; i < 4; i++) {
            const int step = step_of(order[i]), to = at.box + step;
            const int walks = distance(board, through ? 0 : at.box, at.walker, at.box - step);
            if (!board->floor[to] || walks == FAR || seen[to][sides ? i : 0])
                continue;
            seen[to][sides ? i : 0] = true;
            queue[tail++] = (State){to, at.box, at.pushes + 1, at.walks + walks};
        }
    }
    return (Answer){0};
}

static Answer search_moves(const Board *board)
{
    static State queue[AREA * AREA];
    bool seen[AREA][AREA] = {{false}};
    queue[0] = board->start;
    for (int head = 0, tail = 1; head < tail; head++) {
        if (queue[head].box == board->target)
            return answer_of(queue[head]);
        for (const char *letter = "nswe"; *letter; letter++) {
            State to = queue[head];
            to.walker += step_of(*letter);
            *(to.walker == to.box ? &to.pushes : &to.walks) += 1;
            to.box += to.walker == to.box ? step_of(*letter) : 0;
            if (board->floor[to.walker] && board->floor[to.box] && !seen[to.box][to.walker])
                seen[to.box][(queue[tail++] = to).walker] = true;
        }
    }
    return (Answer){0};
}

static Answer played(const Puzzle *maze, const char *name, size_t order, Arena *arena)
{
    Answer answer;
    assert_true(boxes_mistakes.play(maze, mistake_named(&boxes_game, name), order, arena, &answer));
    arena_release(arena, (ArenaMark){0});
    return answer;
}

static uint64_t moves_of(Answer answer)
{
    return answer.costs[BOXES_PUSHES] + answer.costs[BOXES_WALKS];
}

static void compare_with_students(const Puzzle *maze, Arena *arena)
{
    static const char *const ORDERS[] = {"nswe", "ewsn", "nesw"};
    const Board board = board_of(maze);
    for (size_t i = 0; i < LENGTH(ORDERS); i++) {
        maze_expect(maze,
                    !answer_compare(played(maze, "first-found", i, arena),
                                    search_pushes(&board, ORDERS[i], true, false)),
                    "first-found");
        maze_expect(maze,
                    !answer_compare(played(maze, "box-square-only", i, arena),
                                    search_pushes(&board, ORDERS[i], false, false)),
                    "box-square-only");
    }
    const Answer ghost = played(maze, "through-box", 0, arena);
    const Answer student_ghost = search_pushes(&board, "nswe", true, true);
    maze_expect(maze,
                ghost.solvable == student_ghost.solvable &&
                    ghost.costs[BOXES_PUSHES] == student_ghost.costs[BOXES_PUSHES],
                "through-box");
    const Answer moves = search_moves(&board);
    const Answer lucky = played(maze, "fewest-moves", 0, arena);
    const Answer unlucky = played(maze, "fewest-moves", 1, arena);
    maze_expect(maze, moves_of(lucky) == moves_of(moves) && moves_of(unlucky) == moves_of(moves),
                "the fewest moves");
    maze_expect(maze, answer_compare(lucky, moves) <= 0 && answer_compare(moves, unlucky) <= 0,
                "a student's luck between the two extremes");
}

TEST(each_mistake_answers_as_a_student_would)
{
    Random random = random_seeded(11, 0);
    Arena arena = {0};
    for (uint32_t i = 0; i < 1500; i++) {
        Puzzle maze = maze_random(&random, (GridSize){ROWS, COLS}, 8 + i % 20);
        compare_with_students(&maze, &arena);
        grid_free(&maze.grid);
    }
    arena_free(&arena);
}

TEST(each_mistake_shows_on_its_own_small_case)
{
    static const struct {
        const char *name, *rows;
        bool trapped;
    } CASES[] = {
        {"fewest-moves", "TSB../.#.../.....", true}, {"box-square-only", "...#S/..B.T/...#.", true},
        {"through-box", ".#./S.B/.#T", true},        {"through-box", "SB.T", false},
        {"first-found", "TS./.B./...", false}, /* it fools some orders only */
    };
    Arena arena = {0};
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        Puzzle maze = maze_from(CASES[i].rows);
        Solution right;
        bool trapped;
        assert_true(boxes_game.solve(&maze, (SolveOptions){0}, &arena, &right));
        assert_true(mistake_is_trapped(&maze, mistake_named(&boxes_game, CASES[i].name),
                                       right.answer, &arena, &trapped));
        maze_expect(&maze, trapped == CASES[i].trapped, CASES[i].name);
        grid_free(&maze.grid);
    }
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_answers_as_a_student_would),
        cmocka_unit_test(each_mistake_shows_on_its_own_small_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
