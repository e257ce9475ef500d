/* A Pushing Boxes solver as a student might write it, with nothing from the library.
 *     student_pusher [right|MISTAKE] [ORDER] [FILE]
 * ORDER is the order in which moves are tried, such as enws. */
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 24, SQUARES = SIDE * SIDE, STATES = SQUARES * SQUARES, PUSH_COST = 100000 };

/* A state is box * SQUARES + walker. */
typedef struct {
    int cost; /* plus 1; 0 if not reached */
    int parent;
    char letter;
    bool waiting;
} Node;

static const char *mistake = "right", *order = "nswe";
static bool open_floor[SQUARES];
static int first, target;
static Node *nodes;
static int queue[STATES];

static bool is(const char *name)
{
    return strcmp(mistake, name) == 0;
}

static int offset(char letter)
{
    return letter == 'n' ? -SIDE : letter == 's' ? SIDE : letter == 'w' ? -1 : 1;
}

static bool read_maze(FILE *file)
{
    int rows, cols;
    if (fscanf(file, "%d %d", &rows, &cols) != 2 || rows == 0)
        return false;
    memset(open_floor, 0, sizeof open_floor);
    first = 0;
    for (int i = 0; i < rows * cols; i++) {
        const int square = (i / cols + 1) * SIDE + i % cols + 1;
        char symbol;
        if (rows > SIDE - 2 || cols > SIDE - 2 || fscanf(file, " %c", &symbol) != 1)
            exit(3);
        open_floor[square] = symbol != '#';
        first += strchr("S+", symbol) ? square : strchr("B*", symbol) ? square * SQUARES : 0;
        target = strchr("T+*", symbol) ? square : target;
    }
    return true;
}

/* The state after one move, or -1. */
static int after(int state, char letter, bool pushes)
{
    const int box = state / SQUARES, to = state % SQUARES + offset(letter);
    if (pushes)
        return to == box && open_floor[box + offset(letter)] ? (box + offset(letter)) * SQUARES + to
                                                             : -1;
    return open_floor[to] && (to != box || is("through-box")) ? box * SQUARES + to : -1;
}

/* Improves every state until none changes. Returns the best with the box on the target, or -1. */
static int search_moves(void)
{
    const int push_cost = is("fewest-moves") ? 1 : PUSH_COST;
    int best = -1, tail = 0;
    queue[tail++] = first;
    for (int head = 0; head != tail; head = (head + 1) % STATES) {
        const int state = queue[head];
        nodes[state].waiting = false;
        if (state / SQUARES == target && (best < 0 || nodes[state].cost < nodes[best].cost))
            best = state;
        for (int move = 0; move < 8; move++) {
            const char letter = order[move / 2];
            const int next = after(state, letter, move % 2);
            const int cost = nodes[state].cost + (move % 2 ? push_cost : 1);
            if (next < 0 || (nodes[next].cost && nodes[next].cost <= cost))
                continue;
            if (!nodes[next].waiting) {
                queue[tail] = next;
                tail = (tail + 1) % STATES;
            }
            nodes[next] = (Node){cost, state, (char)(move % 2 ? toupper(letter) : letter), true};
        }
    }
    return best;
}

/* Fills `letters` with the last move of a shortest walk to each square; '.' where it begins. */
static void walk_from(int state, char letters[SQUARES])
{
    int line[SQUARES], count = 0;
    memset(letters, 0, SQUARES);
    line[count++] = state;
    letters[state % SQUARES] = '.';
    for (int head = 0; head < count; head++) {
        for (const char *letter = order; *letter; letter++) {
            const int next = after(line[head], *letter, false);
            if (next >= 0 && !letters[next % SQUARES]) {
                letters[next % SQUARES] = *letter;
                line[count++] = next;
            }
        }
    }
}

/* Breadth-first over pushes alone; the first route found is kept. */
static int search_pushes(void)
{
    bool box_seen[SQUARES] = {0};
    char letters[SQUARES];
    int tail = 0;
    queue[tail++] = first;
    box_seen[first / SQUARES] = true;
    for (int head = 0; head < tail; head++) {
        const int state = queue[head], box = state / SQUARES;
        if (box == target)
            return state;
        walk_from(state, letters);
        for (const char *letter = order; *letter; letter++) {
            const int behind = box - offset(*letter);
            const int next = letters[behind] ? after(box * SQUARES + behind, *letter, true) : -1;
            if (next < 0 || nodes[next].cost || (is("box-square-only") && box_seen[next / SQUARES]))
                continue;
            box_seen[next / SQUARES] = true;
            nodes[next] = (Node){1, state, (char)toupper(*letter), false};
            queue[tail++] = next;
        }
    }
    return -1;
}

static void print_path(int state, bool fill_in_walks)
{
    static char path[STATES];
    char *start = path + sizeof path - 1, letters[SQUARES];
    for (; state != first; state = nodes[state].parent) {
        *--start = nodes[state].letter;
        if (!fill_in_walks)
            continue;
        walk_from(nodes[state].parent, letters);
        for (int at = state % SQUARES - offset((char)tolower(*start)); letters[at] != '.';
             at -= offset(letters[at]))
            *--start = letters[at];
    }
    for (char *letter = start; is("mirrored") && *letter; letter++)
        *letter = (char)(*letter == 'n' ? 's' : *letter == 's' ? 'n' : *letter);
    puts(start);
}

int main(int argc, char **argv)
{
    mistake = argc > 1 ? argv[1] : mistake;
    order = argc > 2 ? argv[2] : order;
    FILE *file = argc > 3 ? fopen(argv[3], "r") : stdin;
    if (!file)
        return 3;
    for (int number = 1; read_maze(file); number++) {
        nodes = calloc(STATES, sizeof *nodes);
        nodes[first].cost = 1;
        const bool by_pushes = is("first-found") || is("box-square-only");
        const int last = by_pushes ? search_pushes() : search_moves();
        printf("Maze #%d\n", number);
        if (last < 0)
            puts("Impossible.");
        else
            print_path(last, by_pushes);
        putchar('\n');
        free(nodes);
    }
    return 0;
}
