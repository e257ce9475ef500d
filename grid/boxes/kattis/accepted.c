/* Pushing Boxes by breadth-first search over pushes. After a push the walker stands behind the box,
 * so a state is the box's square and the direction of that push. All ways into a state's layer have
 * equally many pushes, and the one with the fewest walks is kept. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DIRECTIONS = 4, NONE = -1 };

/* Squares are numbered row after row, with a border of walls. State 4 * box + direction follows a
 * push. The first state, which follows none, takes number 0, since square 0 is in the border. */
enum { FIRST = 0 };

typedef struct {
    int pushes; /* 0 if not reached */
    int parent;
    long long walks;
} State;

typedef struct {
    int walker, box, target;
    int step[DIRECTIONS];
    bool *floor;
    State *states;
    int *queue, queued;
    int *distance; /* of each square in the last flood, plus 1; 0 if it was not reached */
    int *flooded, flooded_count;
} Maze;

static void *zeroed(int count, size_t size)
{
    void *memory = calloc((size_t)count, size);
    if (!memory)
        abort();
    return memory;
}

static bool read_maze(Maze *maze)
{
    int rows, cols;
    if (scanf("%d %d", &rows, &cols) != 2 || rows == 0)
        return false;
    const int width = cols + 2, area = (rows + 2) * width;
    *maze = (Maze){.step = {-width, width, -1, 1},
                   .floor = zeroed(area, sizeof(bool)),
                   .states = zeroed(DIRECTIONS * area, sizeof(State)),
                   .queue = zeroed(DIRECTIONS * area, sizeof(int)),
                   .distance = zeroed(area, sizeof(int)),
                   .flooded = zeroed(area, sizeof(int))};
    for (int i = 0; i < rows * cols; i++) {
        const int square = (i / cols + 1) * width + i % cols + 1;
        char symbol;
        if (scanf(" %c", &symbol) != 1)
            abort();
        maze->floor[square] = symbol != '#';
        if (strchr("S+", symbol))
            maze->walker = square;
        if (strchr("B*", symbol))
            maze->box = square;
        if (strchr("T+*", symbol))
            maze->target = square;
    }
    return true;
}

static void free_maze(Maze *maze)
{
    free(maze->floor);
    free(maze->states);
    free(maze->queue);
    free(maze->distance);
    free(maze->flooded);
}

static int box_of(const Maze *maze, int state)
{
    return state == FIRST ? maze->box : state / DIRECTIONS;
}

static int walker_of(const Maze *maze, int state)
{
    return state == FIRST ? maze->walker : box_of(maze, state) - maze->step[state % DIRECTIONS];
}

/* Whether some push that has room is from a square that the flood has not reached. */
static bool wants_more(const Maze *maze, int box)
{
    for (int d = 0; d < DIRECTIONS; d++) {
        const int behind = box - maze->step[d];
        if (maze->floor[box + maze->step[d]] && maze->floor[behind] && !maze->distance[behind])
            return true;
    }
    return false;
}

/* Finds the walks from a state's walker to the sides of its box. */
static void flood(Maze *maze, int state)
{
    const int box = box_of(maze, state);
    while (maze->flooded_count > 0)
        maze->distance[maze->flooded[--maze->flooded_count]] = 0;
    maze->flooded[maze->flooded_count++] = walker_of(maze, state);
    maze->distance[maze->flooded[0]] = 1;
    for (int i = 0; i < maze->flooded_count && wants_more(maze, box); i++) {
        for (int d = 0; d < DIRECTIONS; d++) {
            const int from = maze->flooded[i], to = from + maze->step[d];
            if (maze->floor[to] && to != box && !maze->distance[to]) {
                maze->distance[to] = maze->distance[from] + 1;
                maze->flooded[maze->flooded_count++] = to;
            }
        }
    }
}

static void try_pushes(Maze *maze, int state)
{
    const int box = box_of(maze, state);
    const State from = maze->states[state];
    flood(maze, state);
    for (int d = 0; d < DIRECTIONS; d++) {
        const int ahead = box + maze->step[d], distance = maze->distance[box - maze->step[d]];
        if (!maze->floor[ahead] || !distance)
            continue;
        const State way = {from.pushes + 1, state, from.walks + distance - 1};
        State *known = &maze->states[DIRECTIONS * ahead + d];
        if (!known->pushes)
            maze->queue[maze->queued++] = DIRECTIONS * ahead + d;
        if (!known->pushes || (known->pushes == way.pushes && way.walks < known->walks))
            *known = way;
    }
}

/* The best state with the box on the target, or NONE. */
static int search(Maze *maze)
{
    int best = NONE;
    maze->queue[maze->queued++] = FIRST;
    for (int i = 0; i < maze->queued; i++) {
        const int state = maze->queue[i];
        if (best != NONE && maze->states[state].pushes > maze->states[best].pushes)
            break;
        if (box_of(maze, state) != maze->target)
            try_pushes(maze, state);
        else if (best == NONE || maze->states[state].walks < maze->states[best].walks)
            best = state;
    }
    return best;
}

/* Spells the path from its end. */
static void print_path(Maze *maze, int state)
{
    size_t length = (size_t)maze->states[state].pushes + (size_t)maze->states[state].walks;
    char *path = zeroed(1, length + 1);
    for (; state != FIRST; state = maze->states[state].parent) {
        path[--length] = "NSWE"[state % DIRECTIONS];
        flood(maze, maze->states[state].parent);
        int square = walker_of(maze, state) - maze->step[state % DIRECTIONS];
        while (maze->distance[square] > 1) {
            int d = 0;
            while (d < DIRECTIONS - 1 &&
                   maze->distance[square - maze->step[d]] != maze->distance[square] - 1)
                d++;
            path[--length] = "nswe"[d];
            square -= maze->step[d];
        }
    }
    puts(path);
    free(path);
}

int main(void)
{
    Maze maze;
    for (int number = 1; read_maze(&maze); number++) {
        printf("Maze #%d\n", number);
        const int best = search(&maze);
        if (best == NONE)
            puts("Impossible.");
        else
            print_path(&maze, best);
        putchar('\n');
        free_maze(&maze);
    }
    return EXIT_SUCCESS;
}
