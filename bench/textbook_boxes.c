/* The textbook Pushing Boxes solver: one search over every (box, walker) pair, in order of (pushes,
 * walks). Reads clean contest mazes, with no + or *, and prints "PUSHES WALKS" or "impossible". */
#include "bench/textbook.h"

typedef struct {
    int box, walker, walks;
} State;

typedef struct {
    State *states;
    size_t size, capacity;
} Queue;

typedef struct {
    const char *squares; /* with a border of walls */
    int width;
    size_t area;
    uint8_t *done;
    Queue pushed, walked, next;
} Search;

static inline void append(Queue *queue, State state)
{
    if (queue->size == queue->capacity) {
        queue->capacity = 2 * queue->capacity + 1024;
        queue->states = checked(realloc(queue->states, queue->capacity * sizeof state));
    }
    queue->states[queue->size++] = state;
}

/* Settles the states of one push count, which come from two queues that are each sorted by walks:
 * those just pushed into, and those walked to. Returns the walks to the target, or -1. */
static inline int settle(Search *search)
{
    const int step[4] = {-search->width, search->width, -1, 1};
    const char *squares = search->squares;
    const size_t area = search->area;
    uint8_t *done = search->done;
    const Queue pushed = search->pushed;
    Queue *walked = &search->walked;
    for (size_t p = 0, w = 0; p < pushed.size || w < walked->size;) {
        const bool take_pushed =
            w == walked->size ||
            (p < pushed.size && pushed.states[p].walks <= walked->states[w].walks);
        const State at = take_pushed ? pushed.states[p++] : walked->states[w++];
        const size_t base = (size_t)at.box * area;
        if (bit_is_set(done, base + (size_t)at.walker))
            continue;
        set_bit(done, base + (size_t)at.walker);
        if (squares[at.box] == 'T')
            return at.walks;
        for (int d = 0; d < 4; d++) {
            const int to = at.walker + step[d];
            if (to == at.box && squares[to + step[d]] != '#')
                append(&search->next, (State){to + step[d], to, at.walks});
            else if (to != at.box && squares[to] != '#' && !bit_is_set(done, base + (size_t)to))
                append(walked, (State){at.box, to, at.walks + 1});
        }
    }
    return -1;
}

static void solve(const char *squares, int width, size_t area)
{
    Search search = {squares, width, area, .done = checked(calloc(area * area / 8 + 1, 1))};
    append(&search.pushed, (State){(int)strcspn(squares, "B"), (int)strcspn(squares, "S"), 0});
    int walks = -1;
    for (int pushes = 0; search.pushed.size && walks < 0; pushes++) {
        search.walked.size = search.next.size = 0;
        walks = settle(&search);
        if (walks >= 0)
            printf("%d %d\n", pushes, walks);
        const Queue spent = search.pushed;
        search.pushed = search.next;
        search.next = spent;
    }
    if (walks < 0)
        puts("impossible");
    free(search.done);
    free(search.pushed.states);
    free(search.walked.states);
    free(search.next.states);
}

int main(void)
{
    int rows, cols;
    while (scanf("%d %d", &rows, &cols) == 2 && rows) {
        const int width = cols + 2;
        const size_t area = ((size_t)rows + 2) * (size_t)width;
        char *squares = checked(calloc(area + 1, 1));
        memset(squares, '#', area);
        for (int row = 1; row <= rows; row++)
            for (int col = 1; col <= cols; col++)
                if (scanf(" %c", &squares[row * width + col]) != 1)
                    exit(2);
        solve(squares, width, area);
        free(squares);
    }
    return 0;
}
