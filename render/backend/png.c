/* libpng frames the file, but its rows are filtered here and handed straight to zlib: most pixels
 * are the same as the one above, which libpng would find out a byte at a time. */
#include "render/backend/png.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

/* A small hash table is quicker to keep up, and flat pictures need no larger one. */
enum { COMPRESSION_LEVEL = 3, MEMORY_LEVEL = 6, CHUNK_BYTES = 1 << 15 };

/* Pixels are compared so many at a time. */
enum { STRETCH = 8 };

typedef struct {
    Pixels pixels;
    size_t channels;
    png_structp png;
    png_infop info;
    z_stream stream;
    png_bytep row; /* its filter's number, then its differences from the row above */
    png_byte chunk[CHUNK_BYTES];
} Encoder;

static void append(png_structp png, png_bytep bytes, size_t size)
{
    buffer_append(png_get_io_ptr(png), bytes, size);
}

static void give_up(png_structp png, png_const_charp message)
{
    (void)message;
    png_longjmp(png, 1);
}

static bool is_grey(Pixels pixels)
{
    for (size_t i = 0; i < pixels.width * pixels.height; i++)
        if ((pixels.words[i] ^ pixels.words[i] >> 8) & 0xFFFF)
            return false;
    return true;
}

static void subtract(uint32_t pixel, uint32_t above, size_t channels, png_bytep bytes)
{
    for (size_t i = channels; i-- > 0; pixel >>= 8, above >>= 8)
        bytes[i] = (png_byte)(pixel - above);
}

static void filter_row(const Encoder *encoder, size_t row)
{
    size_t width = encoder->pixels.width, channels = encoder->channels;
    const uint32_t *words = encoder->pixels.words + row * width,
                   *above = row ? words - width : NULL;
    png_bytep bytes = encoder->row + 1;
    encoder->row[0] = PNG_FILTER_VALUE_UP;
    memset(bytes, 0, width * channels);
    for (size_t first = 0; first < width; first += STRETCH) {
        if (above && first + STRETCH <= width &&
            memcmp(words + first, above + first, STRETCH * sizeof *words) == 0)
            continue;
        for (size_t col = first; col < MIN(first + STRETCH, width); col++)
            subtract(words[col], above ? above[col] : 0, channels, bytes + col * channels);
    }
}

static void compress_row(Encoder *encoder, bool last)
{
    z_stream *stream = &encoder->stream;
    stream->next_in = encoder->row;
    stream->avail_in = (uInt)(1 + encoder->pixels.width * encoder->channels);
    for (bool ended = false; last ? !ended : stream->avail_in > 0;) {
        ended = deflate(stream, last ? Z_FINISH : Z_NO_FLUSH) == Z_STREAM_END;
        if (ended || stream->avail_out == 0) {
            png_write_chunk(encoder->png, (png_const_bytep) "IDAT", encoder->chunk,
                            CHUNK_BYTES - stream->avail_out);
            stream->next_out = encoder->chunk;
            stream->avail_out = CHUNK_BYTES;
        }
    }
}

static void write_chunks(Encoder *encoder)
{
    Pixels pixels = encoder->pixels;
    png_set_IHDR(encoder->png, encoder->info, (png_uint_32)pixels.width, (png_uint_32)pixels.height,
                 8, encoder->channels == 1 ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(encoder->png, encoder->info);
    encoder->stream.next_out = encoder->chunk;
    encoder->stream.avail_out = CHUNK_BYTES;
    for (size_t row = 0; row < pixels.height; row++) {
        filter_row(encoder, row);
        compress_row(encoder, row + 1 == pixels.height);
    }
    png_write_chunk(encoder->png, (png_const_bytep) "IEND", NULL, 0);
}

/* libpng reports failure by jumping back here, and only a lack of memory can cause one. */
static bool try_writing(Encoder *encoder)
{
    if (setjmp(png_jmpbuf(encoder->png)))
        return false;
    write_chunks(encoder);
    return true;
}

bool pixels_to_png(Pixels pixels, Buffer *out, Error *error)
{
    Encoder encoder = {.pixels = pixels, .channels = is_grey(pixels) ? 1 : 3};
    encoder.png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, NULL);
    encoder.info = png_create_info_struct(encoder.png);
    encoder.row = malloc(1 + pixels.width * encoder.channels);
    png_set_write_fn(encoder.png, out, append, NULL);
    bool written = encoder.info && encoder.row &&
                   deflateInit2(&encoder.stream, COMPRESSION_LEVEL, Z_DEFLATED, MAX_WBITS,
                                MEMORY_LEVEL, Z_DEFAULT_STRATEGY) == Z_OK &&
                   try_writing(&encoder);
    deflateEnd(&encoder.stream);
    png_destroy_write_struct(&encoder.png, &encoder.info);
    free(encoder.row);
    return (written && !out->failed) || FAIL_MEMORY(error);
}
