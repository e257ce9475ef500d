/* A Pushing Boxes solver as a student might write it, with nothing from the library.
 *     student_pusher [right|MISTAKE|BUG] [ORDER] [FILE]
 * The mistakes are those of `gen boxes --trap list`; tests/mutants/boxes.tsv lists the bugs. ORDER
 * is the order in which moves are tried, such as enws. */
#include <ctype.h>

#include "tests/helpers/student_bug.h"

/* A maze lies inside a border that is two squares wide. */
enum { SIDE = 26, BORDER = 2, SQUARES = SIDE * SIDE, STATES = SQUARES * SQUARES, NO_WAY = -1 };
enum { PUSH_COST = 100000 };

static const char SIDES[] = "nswe";

/* A state is box * SQUARES + walker. */
typedef struct {
    int maze; /* the last in which it was reached */
    int pushes, walks, parent;
    char letter;
    bool done;
} Node;

/* The state that has a key of the visited set. */
typedef struct {
    int maze, state;
} Owner;

static const char *order = SIDES;
static int best_pushes = STATES; /* of the last maze that had a solution */
static int maze, rows, cols, first, target;
static bool open_floor[SQUARES];
static Node nodes[STATES];
static int queue[STATES];
static Owner owners[STATES];

static int square_at(int r, int c)
{
    return (r + BORDER) * SIDE + c + BORDER;
}

static int offset(char letter)
{
    return letter == 'n' ? -SIDE : letter == 's' ? SIDE : letter == 'w' ? -1 : 1;
}

/* Bit i is set if the square lies on the edge SIDES[i]. */
static int edges_of(int square)
{
    const int r = square / SIDE - BORDER, c = square % SIDE - BORDER;
    return (r == 0) | (r == rows - 1) << 1 | (c == 0) << 2 | (c == cols - 1) << 3;
}

static void read_square(FILE *file, int r, int c)
{
    const int square = square_at(r, c), edges = edges_of(square);
    char symbol;
    if (fscanf(file, " %c", &symbol) != 1)
        exit(3);
    const int corner = 1 << number / 2 % 2 | 4 << number % 2;
    open_floor[square] = symbol != '#' && !(is("skip-edge") && edges >> number & 1) &&
                         !(is("skip-corner") && (edges & corner) == corner) &&
                         !(is("square-bounds") && (number ? c >= rows : r >= cols));
    if (is("past-edge") && edges >> number & 1)
        open_floor[square + offset(SIDES[number])] = true;
    first += strchr("S+", symbol) ? square : strchr("B*", symbol) ? square * SQUARES : 0;
    target = strchr("T+*", symbol) ? square : target;
}

static bool read_maze(FILE *file)
{
    if (fscanf(file, "%d %d", &rows, &cols) != 2 || rows == 0 ||
        (is("stops-at-line") && (number ? cols : rows) == 1))
        return false;
    if (rows > SIDE - 2 * BORDER || cols > SIDE - 2 * BORDER || (is("max-rows") && rows > number) ||
        (is("max-cols") && cols > number))
        exit(3);
    for (int square = 0; square < SQUARES; square++)
        open_floor[square] &= is("stale-squares") && (number ? square / SIDE < rows + BORDER
                                                             : square % SIDE < cols + BORDER);
    first = 0;
    for (int i = 0; i < rows * cols; i++)
        read_square(file, i / cols, i % cols);
    return true;
}

static int next_square(int square, char letter)
{
    const int side = (int)(strchr(SIDES, letter) - SIDES);
    const bool by_rows = is_numbered("wrap-rows", side);
    if ((!by_rows && !is_numbered("wrap", side)) || !(edges_of(square) >> side & 1))
        return square + offset(letter);
    return square - offset(letter) * ((side < 2 ? rows : cols) - 1 - by_rows * SIDE);
}

static int distance(int a, int b)
{
    return abs(a / SIDE - b / SIDE) + abs(a % SIDE - b % SIDE);
}

static bool may_walk(int to, int box)
{
    return open_floor[to] && (to != box || is("through-box")) &&
           !(is("stays-near") && box != first / SQUARES && distance(to, box) > number) &&
           !(is("walker-avoids-target") && to == target) &&
           !(is("walker-avoids-start") && to == (number ? first / SQUARES : first % SQUARES));
}

/* Whether a square is taken for one from which the box cannot get to the target. */
static bool looks_dead(int to)
{
    const bool in_line = to / SIDE == target / SIDE || to % SIDE == target % SIDE;
    const int walls =
        !open_floor[to - 1] + !open_floor[to + 1] + !open_floor[to - SIDE] + !open_floor[to + SIDE];
    return (is("dead-by-wall") && walls >= number && !in_line) ||
           (is("dead-end-target") && walls == 3) ||
           (is("strays") && distance(to, target) > distance(first / SQUARES, target) + number);
}

static bool may_push(int to, char letter)
{
    const int edges = edges_of(to);
    return (open_floor[to] || (is("box-through-wall") && open_floor[to + offset(letter)])) &&
           !looks_dead(to) && !(is("box-avoids-edge") && edges >> number & 1 && to != target) &&
           !(is("box-avoids-corner") && edges & 3 && edges & 12) &&
           !(is("box-avoids-start") && to == (number ? first / SQUARES : first % SQUARES));
}

/* The state after one move, or NO_WAY. */
static int after(int state, char letter, bool pushes)
{
    const int box = state / SQUARES, to = next_square(state % SQUARES, letter);
    if (!pushes)
        return may_walk(to, box) ? box * SQUARES + to : NO_WAY;
    const int beyond = next_square(box, letter);
    return to == box && may_push(beyond, letter) ? beyond * SQUARES + to : NO_WAY;
}

static bool is_reached(int state)
{
    const int box = state / SQUARES, line = (number ? box % SIDE : box / SIDE) - BORDER;
    return is("stale-visited") || (is("stale-last-line") && line == 19) ? nodes[state].maze
                                                                        : nodes[state].maze == maze;
}

static long long rank_of(Node node)
{
    if (is("fewest-moves") || is("weight"))
        return (long long)node.pushes * (is("weight") ? number : 1) + node.walks;
    if (is("walks-first"))
        return (long long)node.walks * PUSH_COST + node.pushes;
    if (is("byte-walks"))
        return (long long)node.pushes * PUSH_COST + node.walks % 256;
    if (is("short-cost"))
        return (node.pushes * 1024 + node.walks) % 65536;
    return (long long)node.pushes * PUSH_COST + (is("ignores-walks") ? 0 : node.walks);
}

static int key_of(int state)
{
    const int box = state / SQUARES, walker = state % SQUARES, apart = box - walker;
    if (is("box-square-only") || is("key-walker"))
        return is("key-walker") ? walker : box;
    if (is("key-axis"))
        return box * 2 + (abs(apart) == 1);
    if (is("key-stride"))
        return (box / SIDE * rows + box % SIDE) * SQUARES + walker / SIDE * rows + walker % SIDE;
    if (is("key-nibbles"))
        return (box / SIDE % 16 * SIDE + box % SIDE % 16) * SQUARES + walker;
    return is("no-chaining") ? (int)((unsigned)state * 2654435761U % (unsigned)number) : state;
}

/* Whether another state of this maze has the same key. If none has, this one takes it. */
static bool is_hidden(int state)
{
    Owner *owner = &owners[key_of(state)];
    if (owner->maze == maze && owner->state != state)
        return true;
    *owner = (Owner){maze, state};
    return false;
}

/* Dijkstra's search over single moves. Returns the best state with the box on the target. */
static int search_moves(void)
{
    heap_count = is("stale-queue") ? heap_count : 0;
    heap_add(0, first);
    for (int added = 0; heap_count;) {
        const int state = heap_take();
        const Node node = nodes[state];
        if (state / SQUARES == target)
            return state;
        nodes[state].done = true;
        for (int move = 0; move < 8 && !node.done; move++) {
            const char letter = order[move / 2];
            const bool pushes = move % 2;
            const int next = after(state, letter, pushes);
            if (next == NO_WAY)
                continue;
            const Node offer = {maze,
                                node.pushes + pushes,
                                node.walks + !pushes,
                                state,
                                (char)(pushes ? toupper(letter) : letter),
                                false};
            if (is_reached(next) &&
                (is("closes-queued") || nodes[next].done || rank_of(nodes[next]) <= rank_of(offer)))
                continue;
            if (is_hidden(next) || (is("queue") && added++ >= number) ||
                (is("stale-best") && offer.pushes > best_pushes) ||
                (is("first-push") && pushes && !node.pushes && letter == SIDES[number]) ||
                (is("last-push") && next / SQUARES == target && letter == SIDES[number]) ||
                (is("max-pushes") && offer.pushes > number) ||
                (is("max-walks") && offer.walks > number))
                continue;
            nodes[next] = offer;
            const int estimate = is("a-star") ? number * distance(next / SQUARES, target) : 0;
            heap_add(rank_of(offer) + (long long)estimate * PUSH_COST, next);
        }
    }
    return NO_WAY;
}

typedef struct {
    char letters[SQUARES]; /* the last move of a shortest walk to each square; '.' at the first */
    int lengths[SQUARES];
} Walks;

static void walk_from(int state, Walks *walks)
{
    int line[SQUARES], count = 0;
    memset(walks, 0, sizeof *walks);
    line[count++] = state;
    walks->letters[state % SQUARES] = '.';
    for (int head = 0; head < count;) {
        const int from = is("legs-depth-first") ? line[--count] : line[head++];
        const int length = walks->lengths[from % SQUARES] + 1;
        for (const char *letter = order; *letter; letter++) {
            const int next = after(from, *letter, false);
            if (next == NO_WAY || walks->letters[next % SQUARES] ||
                (is("legs-max") && length > number))
                continue;
            walks->letters[next % SQUARES] = *letter;
            walks->lengths[next % SQUARES] = length;
            line[count++] = next;
        }
    }
}

/* Whether an offer takes the place of an earlier one with as many pushes. */
static bool replaces(Node offer, Node old)
{
    if (is("first-found") || is("box-square-only") || is("legs-closes-queued"))
        return false;
    if (is("legs-last-walk"))
        return offer.walks - nodes[offer.parent].walks < old.walks - nodes[old.parent].walks;
    if (is("legs-margin"))
        return offer.walks + number < old.walks;
    if (is("legs-parent-walks"))
        return nodes[offer.parent].walks < nodes[old.parent].walks;
    return is("legs-last-found") || offer.walks < old.walks;
}

static int compare_walks(const void *a, const void *b)
{
    const int x = *(const int *)a, y = *(const int *)b;
    return nodes[x].walks != nodes[y].walks ? nodes[x].walks - nodes[y].walks : x - y;
}

/* What a walk of this length counts for, when routes are compared. */
static int leg_cost(int state, int behind, int length)
{
    if (is("legs-manhattan"))
        return distance(state % SQUARES, behind);
    if (is("legs-first-free") && state == first)
        return 0;
    return is("legs-counts-turns")     ? length > 0
           : is("legs-counts-squares") ? length + (length > 0)
                                       : length;
}

/* Queues every push from a state, each after the shortest walk to it. Returns the new tail. */
static int add_pushes(int state, int tail)
{
    const int box = state / SQUARES;
    const Node node = nodes[state];
    Walks walks;
    walk_from(state, &walks);
    int visits = 0;
    for (int i = 0; i < 4 && is("legs-visits"); i++) {
        const int other = box * SQUARES + box + offset(SIDES[i]);
        visits += other != first && is_reached(other) && nodes[other].pushes < node.pushes;
    }
    for (const char *letter = order; *letter && (!visits || visits < number); letter++) {
        const int behind = box - offset(*letter);
        const bool reached =
            walks.letters[behind] || (is("legs-teleport") && open_floor[behind] && node.pushes);
        const int next = reached ? after(box * SQUARES + behind, *letter, true) : NO_WAY;
        if (next == NO_WAY || is_hidden(next) ||
            (is_numbered("legs-turn", (int)(strchr(SIDES, *letter) - SIDES)) &&
             toupper(*letter) != node.letter && walks.lengths[behind] > 2 && node.pushes) ||
            (is("legs-never-back") && node.pushes && next / SQUARES == state % SQUARES) ||
            (is("legs-start-visited") && next / SQUARES == first / SQUARES &&
             *letter == SIDES[number]))
            continue;
        const Node offer = {maze,
                            node.pushes + 1,
                            node.walks + leg_cost(state, behind, walks.lengths[behind]),
                            state,
                            (char)toupper(*letter),
                            false};
        if (!is_reached(next))
            queue[tail++] = next;
        else if (nodes[next].pushes < offer.pushes || !replaces(offer, nodes[next]))
            continue;
        nodes[next] = offer;
    }
    return tail;
}

/* Breadth-first over pushes alone, a layer at a time. */
static int search_pushes(void)
{
    const bool sorts = is("legs-closes-queued") || is("legs-first-sight");
    const bool first_wins = is("first-found") || is("box-square-only") || is("legs-first-goal");
    int tail = 0, best = NO_WAY;
    queue[tail++] = first;
    if (is("box-square-only"))
        is_hidden(first);
    for (int head = 0; head < tail && best == NO_WAY;) {
        const int end = tail;
        for (int i = head; i < end; i++)
            if (queue[i] / SQUARES == target &&
                (best == NO_WAY || (!first_wins && nodes[queue[i]].walks < nodes[best].walks)))
                best = queue[i];
        if (sorts)
            qsort(queue + head, (size_t)(end - head), sizeof *queue, compare_walks);
        for (; head < end && best == NO_WAY; head++) {
            const int before = tail;
            tail = add_pushes(queue[head], tail);
            for (int i = before; i < tail && is("legs-first-sight"); i++)
                if (queue[i] / SQUARES == target)
                    return queue[i];
        }
    }
    return best;
}

static void print_path(int state, bool fill_in_walks)
{
    static char path[STATES];
    char *const end = path + sizeof path - 1;
    char *start = end;
    for (; state != first && start > path + SQUARES; state = nodes[state].parent) {
        *--start = nodes[state].letter;
        if (!fill_in_walks)
            continue;
        Walks walks;
        walk_from(nodes[state].parent, &walks);
        for (int at = state % SQUARES - offset((char)tolower(*start)); isalpha(walks.letters[at]);
             at -= offset(walks.letters[at]))
            *--start = walks.letters[at];
    }
    for (char *letter = start; *letter; letter++) {
        if (is("mirrored"))
            *letter = (char)(*letter == 'n' ? 's' : *letter == 's' ? 'n' : *letter);
        if (is("lower-case") && tolower(*letter) == SIDES[number])
            *letter = SIDES[number];
    }
    printf("%.*s\n", is("path-buffer") ? number : STATES, start);
}

/* A check before the search, which takes the maze for impossible. */
static bool looks_impossible(void)
{
    Walks walks;
    walk_from(first, &walks);
    const int box = first / SQUARES;
    return (is("target-unreached") && !walks.letters[target]) ||
           (is("box-on-edge") && edges_of(box) && rows > 1 && cols > 1) ||
           (is("box-between-walls") && !open_floor[box - 1] && !open_floor[box + 1]);
}

int main(int argc, char **argv)
{
    set_bug(argc > 1 ? argv[1] : "right");
    order = argc > 2 ? argv[2] : order;
    FILE *file = argc > 3 ? fopen(argv[3], "r") : stdin;
    if (!file)
        return 3;
    const bool by_pushes = is("first-found") || is("box-square-only") || is("key-axis") ||
                           is("key-walker") || strncmp(bug, "legs", 4) == 0;
    int last = NO_WAY, solved = 0;
    for (maze = 1; read_maze(file); maze++) {
        nodes[first] = (Node){.maze = maze};
        const int found = looks_impossible() ? NO_WAY
                          : by_pushes        ? search_pushes()
                                             : search_moves();
        last = found == NO_WAY && is("stale-answer") ? last : found;
        printf("Maze #%d\n", is("counts-solved") ? solved + 1 : maze);
        solved += last != NO_WAY;
        best_pushes = last == NO_WAY ? best_pushes : nodes[last].pushes;
        if (last == NO_WAY)
            puts(is("no-full-stop") ? "Impossible" : "Impossible.");
        else
            print_path(last, by_pushes);
        putchar('\n');
    }
    return 0;
}
