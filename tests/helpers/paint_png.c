/* Writes a sketch as a PNG file of any kind, for the tests of trace.
 *     paint_png COLOUR_TYPE DEPTH SCALE [interlaced] [keyed] [header=WIDTHxHEIGHT] < SKETCH > PNG
 * Each character of the sketch is SCALE by SCALE pixels: O black, a space white, S green, F red,
 * - transparent black, s and f the palest green and red that smoothing leaves of a thin line, and
 * y orange. `keyed` makes a tRNS chunk. `header=` claims that size, and the file ends there. */
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX = 256 };

static const char SYMBOLS[] = "O SF-sfy";
static const png_color COLOURS[] = {{0, 0, 0}, {255, 255, 255}, {0, 128, 0},     {255, 0, 0},
                                    {1, 1, 1}, {191, 223, 191}, {255, 191, 191}, {255, 165, 0}};
static const png_byte ALPHAS[] = {255, 255, 255, 255, 0};

static char sketch[MAX][MAX + 2];

static png_bytep put_sample(png_bytep out, int value, int depth)
{
    if (depth == 16)
        *out++ = (png_byte)value;
    *out++ = (png_byte)(depth < 8 ? value >> (8 - depth) : value);
    return out;
}

static png_bytep put_pixel(png_bytep out, char symbol, int type, int depth)
{
    const int index = (int)(strchr(SYMBOLS, symbol) - SYMBOLS);
    if (type == PNG_COLOR_TYPE_PALETTE)
        return put_sample(out, index, 8);
    out = put_sample(out, COLOURS[index].red, depth);
    if (type & PNG_COLOR_MASK_COLOR) {
        out = put_sample(out, COLOURS[index].green, depth);
        out = put_sample(out, COLOURS[index].blue, depth);
    }
    return type & PNG_COLOR_MASK_ALPHA ? put_sample(out, symbol == '-' ? 0 : 255, depth) : out;
}

int main(int argc, char **argv)
{
    const int type = atoi(argv[1]), depth = atoi(argv[2]), scale = atoi(argv[3]);
    unsigned rows = 0;
    while (rows < MAX && fgets(sketch[rows], sizeof sketch[rows], stdin))
        rows++;
    unsigned width = (unsigned)strcspn(sketch[0], "\n") * scale, height = rows * scale;
    int interlaced = 0, keyed = 0, header_only = 0;
    for (int i = 4; i < argc; i++) {
        interlaced |= strcmp(argv[i], "interlaced") == 0;
        keyed |= strcmp(argv[i], "keyed") == 0;
        header_only |= sscanf(argv[i], "header=%ux%u", &width, &height) == 2;
    }

    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, stdout);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_compression_level(png, 1);
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_set_IHDR(png, info, width, height, depth, type, interlaced, 0, 0);
    if (type == PNG_COLOR_TYPE_PALETTE)
        png_set_PLTE(png, info, COLOURS, depth < 4 ? 1 << depth : 8);
    const png_uint_16 key = depth == 16 ? 0x101 : 1;
    if (keyed)
        png_set_tRNS(png, info, ALPHAS, sizeof ALPHAS, &(png_color_16){0, key, key, key, key});
    png_write_info(png, info);

    if (header_only) {
        png_write_chunk(png, (png_const_bytep) "IDAT", NULL, 0);
    } else {
        png_set_packing(png);
        png_bytep row = calloc(width + 1, 8);
        for (unsigned y = 0, end = png_set_interlace_handling(png) * height; y < end; y++) {
            png_bytep out = row;
            for (unsigned x = 0; y % scale == 0 && x < width; x++)
                out = put_pixel(out, sketch[y % height / scale][x / scale], type, depth);
            png_write_row(png, row);
        }
        png_write_end(png, NULL);
        free(row);
    }
    png_destroy_write_struct(&png, &info);
    return 0;
}
