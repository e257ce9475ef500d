/* A Racetrack solver as a student might write it, with nothing from the library.
 *     student_racer [right|MISTAKE...] [bug=BUG] [car] [cap=N] [order=SEED] [file=PATH]
 * The mistakes are those of `gen --trap list`; tests/mutants/race.tsv lists the bugs. */
#include "tests/helpers/student_bug.h"

enum { SIDE = 64, TOP = 13, SPEEDS = 2 * TOP + 1, SQUARES = (SIDE + 2) * (SIDE + 2) };
enum { STATES = SQUARES * SPEEDS * SPEEDS, NO_WAY = -1 };
enum { NORTH, SOUTH, WEST, EAST, INSIDE };

/* About to move by (dr, dc), in step number `step`. */
typedef struct {
    int r, c, dr, dc, step;
} State;

typedef struct {
    int r, c;
} Place;

static char **words;
static bool car, must_stop, square_only, one_axis;
static int cap;
static int changes[9] = {0, 1, 2, 3, 4, 5, 6, 7, 8};

static char track[SIDE][SIDE + 2];
static int rows, cols;
static Place starts[SQUARES], finishes[SQUARES];
static int start_count, finish_count;

static bool seen[STATES];
static int landings[SQUARES], first_steps[SQUARES];
static State queue[STATES];
static int queued, head;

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

static int sign(int value)
{
    return (value > 0) - (value < 0);
}

static int clamped(int value, int length)
{
    return value < 0 ? 0 : value >= length ? length - 1 : value;
}

static void read_row(FILE *file, int r)
{
    char line[SIDE + 2];
    do {
        if (!fgets(line, is("line-buffer") ? number : (int)sizeof line, file))
            exit(3);
    } while (is("skip-blank") && line[strspn(line, " ")] == '\n');
    const char *text = line;
    if (is("trim-start") || (is("trim-first-row") && r == 0))
        text += strspn(text, " ");
    size_t length = strcspn(text, "\n");
    while (is("trim-end") && length && text[length - 1] == ' ')
        length--;
    memset(track[r], is("trim-end") ? 'O' : ' ', (size_t)cols);
    memcpy(track[r], text, length);
}

static bool is_overlooked(int r, int c, int found)
{
    const char *row = track[r];
    const bool start = row[c] == 'S';
    const bool first = strchr(row, row[c]) == row + c, last = strrchr(row, row[c]) == row + c;
    bool above = false;
    for (int i = 0; i < r; i++)
        above |= track[i][c] == row[c];
    return (above && is(start ? "start-per-column" : "finish-per-column")) ||
           (c && row[c - 1] == row[c] && is(start ? "start-runs" : "finish-runs")) ||
           (found && given(start ? "one-start" : "one-finish")) ||
           (!first && is(start ? "first-start-of-row" : "first-finish-of-row")) ||
           (!last && is(start ? "last-start-of-row" : "last-finish-of-row")) ||
           (found >= number && is(start ? "max-starts" : "max-finishes")) ||
           (is(start ? "start-scan" : "finish-scan") &&
            (number < WEST ? r == number * (rows - 1) : c == (number - WEST) * (cols - 1)));
}

static int list_places(char symbol, Place *places)
{
    int count = 0;
    for (int i = 0; i < rows * cols; i++) {
        const int r = i / cols, c = i % cols;
        if (track[r][c] == symbol && is_overlooked(r, c, count))
            track[r][c] = ' ';
        if (track[r][c] == symbol)
            places[count++] = (Place){r, c};
    }
    return count;
}

static int distance_to(int r, int c, const Place *places, int count)
{
    int least = SQUARES;
    for (int i = 0; i < count; i++) {
        const int distance = abs(places[i].r - r) + abs(places[i].c - c);
        least = distance < least ? distance : least;
    }
    return least;
}

/* Leaves one of the places: the last, or if there are `others`, the nearest to those. */
static int keep_one(Place *places, int count, const Place *others, int other_count)
{
    Place kept = places[count - 1];
    for (int i = 0; i < count; i++)
        if (distance_to(places[i].r, places[i].c, others, other_count) <
            distance_to(kept.r, kept.c, others, other_count))
            kept = places[i];
    for (int i = 0; i < count; i++)
        if (places[i].r != kept.r || places[i].c != kept.c)
            track[places[i].r][places[i].c] = ' ';
    places[0] = kept;
    return 1;
}

static void read_track(FILE *file)
{
    if (!file || fscanf(file, "%d %d", &rows, &cols) != 2 || rows > SIDE || cols > SIDE ||
        (is("max-rows") && rows > number) || (is("max-cols") && cols > number))
        exit(3);
    getc(file);
    for (int r = 0; r < rows; r++)
        read_row(file, r);
    start_count = list_places('S', starts);
    finish_count = list_places('F', finishes);
    if (is("last-start") || is("nearest-start"))
        start_count = keep_one(starts, start_count, finishes, is("last-start") ? 0 : finish_count);
    if (is("last-finish") || is("nearest-finish"))
        finish_count =
            keep_one(finishes, finish_count, starts, is("last-finish") ? 0 : start_count);
}

static int side_beyond(int r, int c)
{
    return r < 0 ? NORTH : r >= rows ? SOUTH : c < 0 ? WEST : c >= cols ? EAST : INSIDE;
}

static bool is_left_out(int r, int c)
{
    const bool on[] = {r == 0, r == rows - 1, c == 0, c == cols - 1};
    return (is("skip-edge") && on[number]) ||
           (is("skip-corner") && on[number / 2] && on[WEST + number % 2]) ||
           (is("square-bounds") && (number ? c >= rows : r >= cols));
}

static int at(int r, int c)
{
    const int side = side_beyond(r, c);
    if (side == INSIDE)
        return is_left_out(r, c) ? 'O' : track[r][c];
    const int beyond = abs(r - clamped(r, rows)) + abs(c - clamped(c, cols));
    return is_numbered("past-edge", side) && beyond == 1 ? ' ' : 'O';
}

/* The first O or F on the line, or its last square. The samples fall between all crossings. */
static int along_line(State s, bool sees_walls)
{
    const int parts = 4 * abs(s.dr ? s.dr : 1) * abs(s.dc ? s.dc : 1);
    int r = s.r, c = s.c;
    for (int k = 1; k < parts; k += 2) {
        const int to_r = ((SIDE + s.r) * parts + s.dr * k + parts / 2) / parts - SIDE;
        const int to_c = ((SIDE + s.c) * parts + s.dc * k + parts / 2) / parts - SIDE;
        if (to_r != r && to_c != c && sees_walls) {
            const int a = at(to_r, c), b = at(r, to_c);
            if (a == 'O' && b == 'O' && !is("squeeze") &&
                !(is("squeeze-oblique") && abs(s.dr) != abs(s.dc)))
                return 'O';
            if (is("no-graze") && (number ? a : b) == 'O')
                return 'O';
            if (is("graze-finishes") && (a == 'F' || b == 'F'))
                return 'F';
        }
        r = to_r;
        c = to_c;
        if ((at(r, c) == 'O' && sees_walls) || (at(r, c) == 'F' && !is("must-land")))
            break;
    }
    return at(r, c);
}

/* One square for each row or column, with halves rounded up (0) or down (1). */
static int along_rounded_line(State s)
{
    const int length = abs(s.dr) > abs(s.dc) ? abs(s.dr) : abs(s.dc);
    int r = s.r, c = s.c;
    for (int k = 1; k <= length && at(r, c) != 'O' && at(r, c) != 'F'; k++) {
        const int to_r = (2 * ((SIDE + s.r) * length + s.dr * k) + length - number) / (2 * length);
        const int to_c = (2 * ((SIDE + s.c) * length + s.dc * k) + length - number) / (2 * length);
        if (at(to_r - SIDE, c) == 'O' && at(r, to_c - SIDE) == 'O')
            return 'O';
        r = to_r - SIDE;
        c = to_c - SIDE;
    }
    return at(r, c);
}

static int drive(State s)
{
    const int aim = at(s.r + s.dr, s.c + s.dc);
    if ((is("aim-on-road") && aim == 'O') ||
        (is("aim-on-grid") && side_beyond(s.r + s.dr, s.c + s.dc) != INSIDE))
        return 'O';
    if (is("finish-through-wall") && along_line(s, false) == 'F')
        return 'F';
    return is("rounded-line") ? along_rounded_line(s) : along_line(s, true);
}

static int jump(State s)
{
    const int aim = at(s.r + s.dr, s.c + s.dc);
    if (aim != 'F' && (is("finish-in-flight") || is("finish-blocks")) &&
        along_line(s, false) == 'F')
        return is("finish-blocks") ? 'O' : 'F';
    return aim == 'S' && is("start-blocks") && (s.dr || s.dc) ? 'O' : aim;
}

/* Moves the racer, and returns the symbol that he comes to. */
static int move(State *s)
{
    const State from = *s;
    const int symbol = car ? drive(from) : jump(from);
    s->r += s->dr;
    s->c += s->dc;
    if (symbol != 'O')
        return symbol;
    const int side = side_beyond(s->r, s->c);
    if (is("crash-stops"))
        *s = (State){from.r, from.c, 0, 0, s->step};
    else if (is_numbered("wrap", side))
        *s = (State){(s->r + SIDE * rows) % rows, (s->c + SIDE * cols) % cols, s->dr, s->dc,
                     s->step};
    else if (is_numbered("wrap-rows", side))
        *s = (State){s->r + sign(s->c), s->c - sign(s->c) * cols, s->dr, s->dc, s->step};
    else if (is_numbered("stop-at-edge", side))
        *s = (State){clamped(s->r, rows), clamped(s->c, cols), 0, 0, s->step};
    else if (is_numbered("slide-at-edge", side))
        *s = (State){clamped(s->r, rows), clamped(s->c, cols), s->dr, s->dc, s->step};
    else
        return 'O';
    return at(s->r, s->c);
}

static int square_of(State s)
{
    return (s.r + 1) * (SIDE + 2) + s.c + 1;
}

static int key_of(State s)
{
    if (is("key-hash"))
        return ((s.r * 31 + s.c) * 31 + s.dr + TOP) * 31 + s.dc + TOP;
    if (is("key-decimal"))
        return s.r * 1000 + s.c * 100 + (s.dr + 10) * 10 + s.dc + 20;
    if (is("key-bits"))
        s = (State){s.r, s.c, (s.dr + 16) % 8, (s.dc + 16) % 8, 0};
    if (is("key-row") || is("key-col") || is("key-sum"))
        s = (State){s.r, s.c, 0, (is("key-col") ? 0 : s.dr) + (is("key-row") ? 0 : s.dc), 0};
    if (is("key-abs"))
        s = (State){s.r, s.c, number == 1 ? s.dr : abs(s.dr), number == 0 ? s.dc : abs(s.dc), 0};
    if (is("key-sign"))
        s = (State){s.r, s.c, sign(s.dr), sign(s.dc), 0};
    const int square = is("key-digits")   ? s.r * (s.c < 10 ? 10 : 100) + s.c
                       : is("key-stride") ? (number ? s.c * cols + s.r : s.r * rows + s.c)
                                          : square_of(s);
    const int key = (square % SQUARES * SPEEDS + s.dr + TOP) * SPEEDS + s.dc + TOP;
    return is("no-chaining") ? (int)((unsigned)key * 2654435761U % (unsigned)number) : key;
}

static bool is_best_first(void)
{
    return is("guided-to-one-finish") || is("greedy") || is("a-star");
}

static void add(State s)
{
    if (seen[key_of(s)] || (is("queue") && queued >= number))
        return;
    seen[key_of(s)] = true;
    if (is_best_first()) {
        const int distance = is("guided-to-one-finish")
                                 ? distance_to(s.r, s.c, finishes, 1)
                                 : distance_to(s.r, s.c, finishes, finish_count);
        heap_add((long long)(is("greedy") ? distance : s.step * number + distance) * STATES +
                     queued,
                 queued);
    }
    queue[queued++] = s;
}

static State take(void)
{
    if (is("depth-first"))
        return queue[--queued];
    head++;
    return queue[is_best_first() ? heap_take() : head - 1];
}

static bool is_allowed(State s, int ar, int ac)
{
    const int dr = s.dr + ar, dc = s.dc + ac, towards[] = {-dr, dr, -dc, dc};
    return abs(dr) <= cap && abs(dc) <= cap && !(one_axis && ar && ac) &&
           !is_numbered("no-change", 3 * (ar + 1) + ac + 1) &&
           !(is("never-stands") && !dr && !dc) && !(is("speed-8") && towards[number] > 8) &&
           !(is("one-way") && towards[number] > 0) &&
           !(s.step == 1 && is_numbered("first-move", 3 * (ar + 1) + ac + 1)) &&
           !(is("no-fast-turn") && abs(s.dr) + abs(s.dc) > number && s.dr * ac != s.dc * ar) &&
           !(is("speed-sum") && abs(dr) + abs(dc) > number);
}

static int widest_gap(State s)
{
    const int length = abs(s.dr) > abs(s.dc) ? abs(s.dr) : abs(s.dc);
    int gap = 0;
    for (int k = 1; k < length; k++)
        gap += at(s.r - s.dr * k / length, s.c - s.dc * k / length) == 'O';
    return gap;
}

static bool is_dominated(State s)
{
    const State faster = {s.r, s.c, s.dr + sign(s.dr), s.dc + sign(s.dc), 0};
    return (s.dr || s.dc) && seen[key_of(faster)];
}

/* Whether a racer who has just landed is dropped, in the belief that this saves time. */
static bool is_pruned(State s)
{
    const int stop_r = s.r + s.dr * (abs(s.dr) - 1) / 2, stop_c = s.c + s.dc * (abs(s.dc) - 1) / 2;
    return (square_only && landings[square_of(s)]) ||
           (is("visits") && landings[square_of(s)] >= number) ||
           (is("late-arrival") && landings[square_of(s)] &&
            s.step > first_steps[square_of(s)] + number) ||
           (is("cannot-stop") && side_beyond(stop_r, stop_c) != INSIDE) ||
           (is("dominated") && is_dominated(s)) || (is("beam") && queued - head > number) ||
           (is("wide-gap") && widest_gap(s) > number) ||
           (is("strays") &&
            distance_to(s.r, s.c, finishes, finish_count) >
                distance_to(starts[0].r, starts[0].c, finishes, finish_count) + number);
}

/* A check before the search, which takes the track for impossible. */
static bool looks_impossible(void)
{
    bool start = false, finish = false;
    for (int r = 0; r < rows && is("wall-row"); r++) {
        start |= strchr(track[r], 'S') != NULL;
        finish |= strchr(track[r], 'F') != NULL;
        if (start != finish && (int)strspn(track[r], "O") == cols)
            return true;
    }
    return is("too-small") && rows * cols < number;
}

static bool is_between_finishes(State s)
{
    const Place a = finishes[0], b = finishes[finish_count - 1];
    return (s.r - a.r) * (s.r - b.r) <= 0 && (s.c - a.c) * (s.c - b.c) <= 0;
}

static int search(const Place *from, int count)
{
    head = queued = 0;
    for (int i = 0; i < count; i++)
        add((State){from[i].r, from[i].c, 0, 0, given("no-first-step") ? 0 : 1});
    const int limit = is("max-steps") ? number : is("steps-by-size") ? rows + cols : STATES;
    for (int last_gain = 0; head < queued;) {
        State s = take();
        const int symbol = s.step > limit ? 'O' : move(&s);
        const bool slow = abs(s.dr) <= 1 && abs(s.dc) <= 1;
        if (symbol == 'F' &&
            !(is("last-move") && 3 * (sign(s.dr) + 1) + sign(s.dc) + 1 == number) &&
            (!must_stop || slow) && !(is("late-goal-test") && s.step == 2))
            return s.step;
        if (symbol == 'O' || is_pruned(s))
            continue;
        if (is("finish-rectangle") && is_between_finishes(s))
            return s.step;
        if (!landings[square_of(s)]++)
            last_gain = first_steps[square_of(s)] = s.step;
        if (is("no-new-square") && s.step > last_gain + number)
            return NO_WAY;
        if (is("steps-by-square"))
            s.step = first_steps[square_of(s)];
        for (int i = 0; i < 9; i++) {
            const int ar = changes[i] / 3 - 1, ac = changes[i] % 3 - 1;
            if (is_allowed(s, ar, ac))
                add((State){s.r, s.c, s.dr + ar, s.dc + ac, s.step + 1});
        }
        if (is("handbrake"))
            add((State){s.r, s.c, 0, 0, s.step + 1});
    }
    return NO_WAY;
}

static int search_each_start(void)
{
    int best = NO_WAY;
    for (int i = 0; i < start_count; i++) {
        const int steps = search(&starts[i], 1);
        if (steps == NO_WAY && is("dead-start-wins"))
            return NO_WAY;
        if (steps != NO_WAY && (best == NO_WAY || (steps < best && !is("first-live-start"))))
            best = steps;
        for (int k = 0; k < queued && !is("shared-visited"); k++)
            seen[key_of(queue[k])] = false;
    }
    return best;
}

static void read_words(void)
{
    if (given("bug="))
        set_bug(given("bug="));
    if (given("order="))
        shuffle_changes((unsigned)atoi(given("order=")));
    cap = given("speed-5") ? 5 : given("cap=") ? atoi(given("cap=")) : TOP;
    cap += is("over-cap") ? number : 0;
    car = given("car") || given("no-jump");
    must_stop = given("must-stop");
    square_only = given("square-only");
    one_axis = given("one-axis");
}

int main(int argc, char **argv)
{
    (void)argc;
    words = argv + 1;
    read_words();
    read_track(given("file=") ? fopen(given("file="), "r") : stdin);
    const bool each = is("dead-start-wins") || is("first-live-start") || is("shared-visited");
    const int steps = looks_impossible() ? NO_WAY
                      : each             ? search_each_start()
                                         : search(starts, start_count);
    if (steps == NO_WAY)
        puts(is("impossible-is-zero") ? "0" : "impossible");
    else
        printf("%d\n", (is("byte-steps") ? steps % 256 : steps) + (given("one-too-many") != NULL));
    return 0;
}
