/* The input validator: exits with 42 if standard input is exactly some mazes and the line 0 0. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define MIN_ROWS 1
#define MAX_ROWS 4096
#define MIN_COLS 1
#define MAX_COLS 4096
#define MAX_PER_FILE 1000
#define WALKER_ON_TARGET 1 /* 1 if the statement allows + */
#define BOX_ON_TARGET 1    /* 1 if it allows * */

enum { VALID = 42, INVALID = 43 };

static void require(bool holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "expected %s\n", what);
        exit(INVALID);
    }
}

/* Reads a number of at most four digits, and the character that must follow it. */
static int read_number(int follower)
{
    int number = 0, digits = 0, next;
    while ((next = getchar()) >= '0' && next <= '9') {
        require(digits == 0 || number > 0, "a number with no zero before it");
        require(++digits <= 4, "a smaller number");
        number = 10 * number + (next - '0');
    }
    require(digits > 0 && next == follower, "two numbers on a line, with one space between");
    return number;
}

static void read_maze(int rows, int cols)
{
    int walkers = 0, boxes = 0, targets = 0;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            const int square = getchar();
            const bool walker_on_target = WALKER_ON_TARGET && square == '+';
            const bool box_on_target = BOX_ON_TARGET && square == '*';
            const bool walker = square == 'S' || walker_on_target;
            const bool box = square == 'B' || box_on_target;
            const bool target = square == 'T' || walker_on_target || box_on_target;
            require(square == '#' || square == '.' || walker || box || target, "a maze's square");
            walkers += walker;
            boxes += box;
            targets += target;
        }
        require(getchar() == '\n', "a newline after the row");
    }
    require(walkers == 1 && boxes == 1 && targets == 1, "one walker, one box and one target");
}

int main(void)
{
    int mazes = 0;
    for (;; mazes++) {
        const int rows = read_number(' ');
        const int cols = read_number('\n');
        if (rows == 0 && cols == 0)
            break;
        require(rows >= MIN_ROWS && rows <= MAX_ROWS, "rows within the statement's bounds");
        require(cols >= MIN_COLS && cols <= MAX_COLS, "columns within the statement's bounds");
        read_maze(rows, cols);
    }
    require(mazes >= 1 && mazes <= MAX_PER_FILE, "as many mazes as the statement allows");
    require(getchar() == EOF, "nothing after 0 0");
    return VALID;
}
