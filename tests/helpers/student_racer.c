/* A Racetrack solver as a student might write it, with nothing from the library.
 *     student_racer [right|MISTAKE] [car] [cap=N] [order=SEED] [file=PATH] */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 64, TOP = 13, SPEEDS = 2 * TOP + 1 };

/* About to move by (dr, dc), in step number `step`. */
typedef struct {
    short r, c, dr, dc, step;
} State;

static char **words;
static char track[SIDE][SIDE + 2];
static int rows, cols;
static bool seen[SIDE][SIDE][SPEEDS][SPEEDS], landed[SIDE][SIDE];
static State queue[SIDE * SIDE * SPEEDS * SPEEDS];
static int queued;
static int changes[9] = {0, 1, 2, 3, 4, 5, 6, 7, 8};

/* What follows the word that begins so, or NULL. */
static const char *given(const char *start)
{
    for (char **word = words; *word; word++)
        if (strncmp(*word, start, strlen(start)) == 0)
            return *word + strlen(start);
    return NULL;
}

static void shuffle_changes(unsigned seed)
{
    for (int i = 8; i > 0; i--) {
        seed = seed * 1103515245 + 12345;
        const int j = (int)(seed >> 16) % (i + 1), kept = changes[i];
        changes[i] = changes[j];
        changes[j] = kept;
    }
}

static void read_track(FILE *file)
{
    if (!file || fscanf(file, "%d %d", &rows, &cols) != 2 || rows > SIDE || cols > SIDE)
        exit(3);
    getc(file);
    bool start = false, finish = false;
    for (int r = 0; r < rows; r++) {
        if (!fgets(track[r], sizeof track[r], file))
            exit(3);
        for (char *square = track[r]; *square; square++) {
            if ((*square == 'S' && start && given("one-start")) ||
                (*square == 'F' && finish && given("one-finish")))
                *square = ' ';
            start |= *square == 'S';
            finish |= *square == 'F';
        }
    }
}

static int at(int r, int c)
{
    return r < 0 || c < 0 || r >= rows || c >= cols ? 'O' : track[r][c];
}

/* The first O or F on the line, or its last square. The samples fall between all crossings. */
static int along_line(State s)
{
    const int parts = 4 * abs(s.dr ? s.dr : 1) * abs(s.dc ? s.dc : 1);
    int r = s.r, c = s.c;
    for (int k = 1; k < parts; k += 2) {
        const int to_r = ((SIDE + s.r) * parts + s.dr * k + parts / 2) / parts - SIDE;
        const int to_c = ((SIDE + s.c) * parts + s.dc * k + parts / 2) / parts - SIDE;
        if (at(to_r, c) == 'O' && at(r, to_c) == 'O')
            return 'O';
        r = to_r;
        c = to_c;
        if (at(r, c) == 'O' || at(r, c) == 'F')
            break;
    }
    return at(r, c);
}

static void add(int r, int c, int dr, int dc, int step)
{
    if (!seen[r][c][dr + TOP][dc + TOP])
        queue[queued++] = (State){(short)r, (short)c, (short)dr, (short)dc, (short)step};
    seen[r][c][dr + TOP][dc + TOP] = true;
}

static int search(void)
{
    const int cap = given("speed-5") ? 5 : given("cap=") ? atoi(given("cap=")) : TOP;
    const bool car = given("car") || given("no-jump"), must_stop = given("must-stop");
    const bool square_only = given("square-only"), one_axis = given("one-axis");
    for (int i = 0; i < rows * cols; i++)
        if (at(i / cols, i % cols) == 'S')
            add(i / cols, i % cols, 0, 0, given("no-first-step") ? 0 : 1);
    for (int head = 0; head < queued; head++) {
        const State s = queue[head];
        const int r = s.r + s.dr, c = s.c + s.dc, square = car ? along_line(s) : at(r, c);
        if (square == 'F' && (!must_stop || (abs(s.dr) <= 1 && abs(s.dc) <= 1)))
            return s.step;
        if (square == 'O' || (square_only && landed[r][c]))
            continue;
        landed[r][c] = true;
        for (int i = 0; i < 9; i++) {
            const int ar = changes[i] / 3 - 1, ac = changes[i] % 3 - 1;
            if (abs(s.dr + ar) <= cap && abs(s.dc + ac) <= cap && !(one_axis && ar && ac))
                add(r, c, s.dr + ar, s.dc + ac, s.step + 1);
        }
    }
    return -1;
}

int main(int argc, char **argv)
{
    (void)argc;
    words = argv + 1;
    if (given("order="))
        shuffle_changes((unsigned)atoi(given("order=")));
    read_track(given("file=") ? fopen(given("file="), "r") : stdin);
    const int steps = search();
    if (steps < 0)
        puts("impossible");
    else
        printf("%d\n", steps + (given("one-too-many") != NULL));
    return 0;
}
