/* Reads a picture of render's as a person would, knowing nothing of its code.
 *
 *     inspect_png ink FILE                        the white margins (left, top, right, bottom), and
 *                                                 whether there is colour
 *     inspect_png squares FILE ROWS COLS CELL     a letter for each square's colour
 * inspect_png tiles FILE ROWS COLS CELL       of a bare picture: a letter for each different tile
 *     inspect_png rings FILE ROWS COLS CELL       the squares with a blue ring around their centre
 */
#include <math.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "grid/model/grid.h"

typedef struct {
    int width, height;
    unsigned char *bytes;
    int left, top, cell; /* of the grid */
} Picture;

/* White '.', grey '#', green 'g', orange 'o', yellow 'y', blue 'b', red 'r', or '?'. */
static char colour_at(const Picture *picture, int x, int y)
{
    const unsigned char *pixel = picture->bytes + 3 * ((size_t)y * picture->width + x);
    int red = pixel[0], green = pixel[1], blue = pixel[2];
    if (MAX(red, MAX(green, blue)) - MIN(red, MIN(green, blue)) < 12)
        return red == 255 ? '.' : '#';
    if (blue > red + 60 && blue > green + 20)
        return 'b';
    if (green > red + 40)
        return red > 120 ? 'g' : '?';
    if (red > green + 80)
        return 'r';
    if (red > blue + 60)
        return red > green + 30 ? 'o' : 'y';
    return '?';
}

static void print_ink(const Picture *picture)
{
    int left = picture->width, top = picture->height, right = 0, bottom = 0;
    bool coloured = false;
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++) {
            char colour = colour_at(picture, x, y);
            if (colour == '.')
                continue;
            left = MIN(left, x);
            top = MIN(top, y);
            right = MAX(right, x + 1);
            bottom = y + 1;
            coloured |= colour != '#';
        }
    printf("%d %d %d %d %s\n", left, top, picture->width - right, picture->height - bottom,
           coloured ? "colour" : "grey");
}

/* The grid starts at the first unbroken line that is as long as it is wide. */
static bool find_grid(Picture *picture, int rows, int cols)
{
    for (int y = 0; y + rows * picture->cell < picture->height; y++)
        for (int x = 0, run = 0; x < picture->width; x++) {
            run = colour_at(picture, x, y) == '.' ? 0 : run + 1;
            if (run > cols * picture->cell) {
                picture->left = x + 1 - run;
                picture->top = y;
                return true;
            }
        }
    return false;
}

static char colour_of_square(const Picture *picture, Square square)
{
    int counts[128] = {0}, cell = picture->cell;
    for (int y = 2; y < cell - 1; y++)
        for (int x = 2; x < cell - 1; x++)
            counts[(int)colour_at(picture, picture->left + square.col * cell + x,
                                  picture->top + square.row * cell + y)]++;
    for (const char *colour = "rgyo"; *colour; colour++)
        if (counts[(int)*colour] > cell * cell / 8)
            return *colour;
    return counts['#'] > counts['.'] ? '#' : '.';
}

static bool has_ring(const Picture *picture, Square square)
{
    double x = picture->left + (square.col + 0.5) * picture->cell + 0.5;
    double y = picture->top + (square.row + 0.5) * picture->cell + 0.5;
    for (int ray = 0; ray < 24; ray++) {
        bool hit = false;
        for (int half = picture->cell * 2 / 5; half < picture->cell * 9 / 10; half++)
            hit |= colour_at(picture, (int)(x + half / 2.0 * cos(ray * M_PI / 12)),
                             (int)(y + half / 2.0 * sin(ray * M_PI / 12))) == 'b';
        if (!hit)
            return false;
    }
    return true;
}

static bool print_grid(Picture *picture, bool rings, int rows, int cols)
{
    if (!find_grid(picture, rows, cols))
        return false;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++)
            if (!rings)
                putchar(colour_of_square(picture, (Square){row, col}));
            else if (has_ring(picture, (Square){row, col}))
                printf("%d,%d\n", row, col);
        if (!rings)
            putchar('\n');
    }
    return true;
}

static bool tiles_equal(const Picture *picture, int cols, int a, int b)
{
    const size_t cell = picture->cell, stride = 3 * (size_t)picture->width;
    for (size_t y = 0; y < cell; y++)
        if (memcmp(picture->bytes + (a / cols * cell + y) * stride + a % cols * cell * 3,
                   picture->bytes + (b / cols * cell + y) * stride + b % cols * cell * 3,
                   3 * cell) != 0)
            return false;
    return true;
}

/* Tiles are lettered from 'a', in the order in which they first appear. */
static bool print_tiles(const Picture *picture, int rows, int cols)
{
    int firsts[26], count = 0;
    if (picture->width != cols * picture->cell || picture->height != rows * picture->cell)
        return false;
    for (int tile = 0; tile < rows * cols; tile++) {
        int kind = 0;
        while (kind < count && !tiles_equal(picture, cols, tile, firsts[kind]))
            kind++;
        if (kind == LENGTH(firsts))
            return false;
        if (kind == count)
            firsts[count++] = tile;
        printf("%c%s", 'a' + kind, tile % cols == cols - 1 ? "\n" : "");
    }
    return true;
}

int main(int argc, char **argv)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    if ((argc != 3 && argc != 6) || !png_image_begin_read_from_file(&image, argv[2]))
        return 2;
    image.format = PNG_FORMAT_RGB;
    Picture picture = {(int)image.width, (int)image.height,
                       calloc((size_t)image.width * image.height, 3)};
    bool good = picture.bytes && png_image_finish_read(&image, NULL, picture.bytes, 0, NULL);
    if (good && argc == 3) {
        print_ink(&picture);
    } else if (good) {
        picture.cell = atoi(argv[5]);
        const int rows = atoi(argv[3]), cols = atoi(argv[4]);
        good = strcmp(argv[1], "tiles") == 0
                   ? print_tiles(&picture, rows, cols)
                   : print_grid(&picture, strcmp(argv[1], "rings") == 0, rows, cols);
    }
    free(picture.bytes);
    return !good;
}
