#include "render/pixels.h"

#include <png.h>
#include <stdlib.h>

enum { COMPRESSION_LEVEL = 3 };

static void append(png_structp png, png_bytep bytes, size_t size)
{
    buffer_append(png_get_io_ptr(png), bytes, size);
}

static void flush(png_structp png)
{
    (void)png;
}

static void give_up(png_structp png, png_const_charp message)
{
    (void)message;
    png_longjmp(png, 1);
}

static void ignore(png_structp png, png_const_charp message)
{
    (void)png, (void)message;
}

static bool is_grey(Pixels pixels)
{
    for (size_t row = 0; row < pixels.height; row++) {
        uint32_t differences = 0;
        for (size_t col = 0; col < pixels.width; col++) {
            uint32_t word = pixels.words[row * pixels.width + col];
            differences |= word ^ word >> 8;
        }
        if (differences & 0xFFFF)
            return false;
    }
    return true;
}

static void pack_row(const uint32_t *words, size_t width, bool grey, png_bytep bytes)
{
    for (size_t col = 0; grey && col < width; col++)
        bytes[col] = (png_byte)words[col];
    for (size_t col = 0; !grey && col < width; col++) {
        uint32_t word = words[col];
        bytes[3 * col] = (png_byte)(word >> 16);
        bytes[3 * col + 1] = (png_byte)(word >> 8);
        bytes[3 * col + 2] = (png_byte)word;
    }
}

static void write_rows(png_structp png, png_infop info, Pixels pixels, png_bytep bytes)
{
    bool grey = is_grey(pixels);
    png_set_IHDR(png, info, (png_uint_32)pixels.width, (png_uint_32)pixels.height, 8,
                 grey ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_compression_level(png, COMPRESSION_LEVEL);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    png_write_info(png, info);
    for (size_t row = 0; row < pixels.height; row++) {
        pack_row(pixels.words + row * pixels.width, pixels.width, grey, bytes);
        png_write_row(png, bytes);
    }
    png_write_end(png, NULL);
}

/* libpng reports failure by jumping back here, and only a lack of memory can cause one. */
static bool try_writing(png_structp png, png_infop info, Pixels pixels, png_bytep bytes)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    write_rows(png, info, pixels, bytes);
    return true;
}

bool pixels_to_png(Pixels pixels, Buffer *out, Error *error)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, ignore);
    png_infop info = png_create_info_struct(png);
    png_bytep bytes = malloc(3 * pixels.width);
    png_set_write_fn(png, out, append, flush);
    bool written = info && bytes && try_writing(png, info, pixels, bytes);
    png_destroy_write_struct(&png, &info);
    free(bytes);
    return (written && !out->failed) || FAIL_MEMORY(error);
}
