/* The textbook Racetrack solver, done well: one queue, and one visited bit for each (square,
 * velocity). Reads clean lab-format tracks and prints the steps of each, or "impossible". With the
 * argument "car" it walks each move's line. */
#include "bench/textbook.h"

typedef struct {
    int16_t row, col, vrow, vcol;
} State;

typedef struct {
    State *states;
    size_t size, capacity;
} Queue;

typedef struct {
    const char *squares;
    int rows, cols;
} Track;

typedef enum { CRASHES, LANDS, FINISHES } Outcome;

/* Reaching speed v from rest takes 1 + 2 + ... + v squares. */
static int top_speed(int length)
{
    int speed = 0;
    while ((speed + 1) * (speed + 2) / 2 < length)
        speed++;
    return speed;
}

static inline Outcome enter(Track track, int row, int col)
{
    if (row < 0 || row >= track.rows || col < 0 || col >= track.cols)
        return CRASHES;
    const char square = track.squares[row * track.cols + col];
    return square == 'O' ? CRASHES : square == 'F' ? FINISHES : LANDS;
}

/* `lead` is how much sooner the line meets the next edge between rows than between columns. */
static inline Outcome drive(Track track, int row, int col, int vrow, int vcol)
{
    const int down = vrow < 0 ? -1 : 1, right = vcol < 0 ? -1 : 1;
    const int height = abs(vrow), width = abs(vcol), last_row = row + vrow, last_col = col + vcol;
    Outcome outcome = LANDS;
    for (int lead = height - width; outcome == LANDS && (row != last_row || col != last_col);) {
        const bool next_row = lead >= 0, next_col = lead <= 0;
        if (!lead && enter(track, row + down, col) == CRASHES &&
            enter(track, row, col + right) == CRASHES)
            return CRASHES;
        if (next_row)
            row += down, lead -= 2 * width;
        if (next_col)
            col += right, lead += 2 * height;
        outcome = enter(track, row, col);
    }
    return outcome;
}

static inline void append(Queue *queue, int row, int col, int vrow, int vcol)
{
    if (queue->size == queue->capacity) {
        queue->capacity = 2 * queue->capacity + 1024;
        queue->states = checked(realloc(queue->states, queue->capacity * sizeof *queue->states));
    }
    queue->states[queue->size++] =
        (State){(int16_t)row, (int16_t)col, (int16_t)vrow, (int16_t)vcol};
}

/* Fills `next` with the states one step on; true as soon as one finishes. Always inlined, so that
 * the jump rules do not pay for the test of `car`. */
static inline __attribute__((always_inline)) bool expand(Track track, bool car, const Queue *layer,
                                                         uint8_t *seen, Queue *next)
{
    const int max_vrow = top_speed(track.rows), max_vcol = top_speed(track.cols);
    const size_t vrows = 2 * (size_t)max_vrow + 1, vcols = 2 * (size_t)max_vcol + 1;
    for (size_t i = 0; i < layer->size; i++) {
        const State from = layer->states[i];
        for (int vrow = from.vrow - 1; vrow <= from.vrow + 1; vrow++) {
            for (int vcol = from.vcol - 1; vcol <= from.vcol + 1; vcol++) {
                const int row = from.row + vrow, col = from.col + vcol;
                const Outcome outcome =
                    car ? drive(track, from.row, from.col, vrow, vcol) : enter(track, row, col);
                if (outcome == CRASHES)
                    continue;
                if (outcome == FINISHES)
                    return true;
                const int square = row * track.cols + col;
                const int high = vrow + max_vrow, low = vcol + max_vcol;
                const size_t bit = ((size_t)square * vrows + (size_t)high) * vcols + (size_t)low;
                if (!bit_is_set(seen, bit)) {
                    set_bit(seen, bit);
                    append(next, row, col, vrow, vcol);
                }
            }
        }
    }
    return false;
}

static int fewest_steps(Track track, bool car)
{
    const int area = track.rows * track.cols;
    const int velocities = (2 * top_speed(track.rows) + 1) * (2 * top_speed(track.cols) + 1);
    uint8_t *seen = checked(calloc((size_t)area * (size_t)velocities / 8 + 1, 1));
    Queue layer = {0}, next = {0};
    for (int i = 0; i < area; i++)
        if (track.squares[i] == 'S')
            append(&layer, i / track.cols, i % track.cols, 0, 0);

    int answer = 0;
    for (int steps = 2; layer.size && !answer; steps++) {
        if (car ? expand(track, true, &layer, seen, &next)
                : expand(track, false, &layer, seen, &next))
            answer = steps;
        const Queue spent = layer;
        layer = next;
        next = (Queue){spent.states, 0, spent.capacity};
    }
    free(seen);
    free(layer.states);
    free(next.states);
    return answer;
}

int main(int argc, char **argv)
{
    const bool car = argc > 1 && strcmp(argv[1], "car") == 0;
    char line[4100];
    int rows, cols;
    while (scanf("%d %d", &rows, &cols) == 2 && fgets(line, sizeof line, stdin)) {
        char *squares = checked(calloc((size_t)rows, (size_t)cols));
        for (int row = 0; row < rows && fgets(line, sizeof line, stdin); row++)
            memcpy(squares + (size_t)row * (size_t)cols, line, (size_t)cols);
        const int steps = fewest_steps((Track){squares, rows, cols}, car);
        if (steps)
            printf("%d\n", steps);
        else
            puts("impossible");
        free(squares);
    }
    return 0;
}
