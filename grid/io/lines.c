#include "grid/io/lines.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "grid/base/buffer.h"
#include "grid/base/text.h"

enum { CHUNK_BYTES = 64 << 10, REPLACEMENT_CHARACTER = 0xFFFD };

typedef enum { ENCODING_UNKNOWN, ENCODING_UTF8, ENCODING_UTF16_LE, ENCODING_UTF16_BE } Encoding;

struct Lines {
    const char *name;
    int file; /* or -1 for `memory` */
    const unsigned char *memory;
    size_t memory_left;
    bool exhausted;

    Encoding encoding;
    unsigned char raw[CHUNK_BYTES]; /* read, but not yet decoded */
    size_t raw_size;

    Buffer text; /* UTF-8; the lines before `start` have been handed out */
    size_t start;
    size_t number;
    bool after_return; /* a line feed now would only finish a CRLF */
    const char *path_prefix;
    size_t max_bytes; /* of a line, that memory allows */
};

static Lines *lines_create(const char *name, int file, Error *error)
{
    Lines *lines = calloc(1, sizeof *lines);
    if (!lines) {
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    lines->name = name;
    lines->file = file;
    lines->max_bytes = SIZE_MAX;
    return lines;
}

Lines *lines_open(const char *path, Error *error)
{
    if (strcmp(path, "-") == 0)
        return lines_create("stdin", STDIN_FILENO, error);
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        error_from_errno(error, path);
        return NULL;
    }
    Lines *lines = lines_create(path, file, error);
    if (!lines)
        close(file);
    return lines;
}

Lines *lines_from_memory(const char *name, const void *bytes, size_t size, Error *error)
{
    Lines *lines = lines_create(name, -1, error);
    if (lines) {
        lines->memory = bytes;
        lines->memory_left = size;
    }
    return lines;
}

void lines_allow_paths(Lines *lines, const char *prefix)
{
    lines->path_prefix = prefix;
}

void lines_limit(Lines *lines, size_t max_bytes)
{
    lines->max_bytes = max_bytes;
}

void lines_close(Lines *lines)
{
    if (!lines)
        return;
    if (lines->file > STDIN_FILENO)
        close(lines->file);
    buffer_free(&lines->text);
    free(lines);
}

/* Takes what there is rather than waiting for a full chunk, so that a pipe's lines flow on. */
static bool read_raw(Lines *lines, Error *error)
{
    unsigned char *end = lines->raw + lines->raw_size;
    const size_t capacity = sizeof lines->raw - lines->raw_size;
    size_t size = MIN(capacity, lines->memory_left);
    if (lines->file >= 0) {
        ssize_t got = read(lines->file, end, capacity);
        while (got < 0 && errno == EINTR)
            got = read(lines->file, end, capacity);
        if (got < 0)
            return FAIL_ERRNO(error, lines->name);
        size = (size_t)got;
    } else if (size) {
        memcpy(end, lines->memory, size);
        lines->memory += size;
        lines->memory_left -= size;
    }
    lines->raw_size += size;
    lines->exhausted = size == 0;
    return true;
}

static Encoding detect_encoding(const Lines *lines)
{
    if (lines->raw_size < 2)
        return lines->exhausted ? ENCODING_UTF8 : ENCODING_UNKNOWN;
    if (lines->raw[0] == 0xFF && lines->raw[1] == 0xFE)
        return ENCODING_UTF16_LE;
    return lines->raw[0] == 0xFE && lines->raw[1] == 0xFF ? ENCODING_UTF16_BE : ENCODING_UTF8;
}

static uint32_t utf16_unit(const Lines *lines, size_t at)
{
    const size_t low = lines->encoding == ENCODING_UTF16_BE;
    return (uint32_t)lines->raw[at + 1 - low] << 8 | lines->raw[at + low];
}

/* Returns how many bytes it decoded: all but a last character that is not yet whole. */
static size_t decode_utf16(Lines *lines)
{
    size_t at = 0;
    for (; at + 2 <= lines->raw_size; at += 2) {
        uint32_t code = utf16_unit(lines, at);
        if ((code & 0xFC00) == 0xD800) {
            if (at + 4 > lines->raw_size)
                break;
            const uint32_t second = utf16_unit(lines, at + 2);
            if ((second & 0xFC00) == 0xDC00) {
                code = 0x10000 + ((code & 0x3FF) << 10 | (second & 0x3FF));
                at += 2;
            }
        }
        utf8_append(&lines->text, code >= 0xD800 && code <= 0xDFFF ? REPLACEMENT_CHARACTER : code);
    }
    return at;
}

static Location next_place(const Lines *lines, size_t column)
{
    return (Location){lines->name, lines->number + 1, column};
}

/* Drops the lines that were handed out, and decodes more. */
static bool refill(Lines *lines, Error *error)
{
    Buffer *text = &lines->text;
    if (lines->start) {
        text->size -= lines->start;
        memmove(text->bytes, text->bytes + lines->start, text->size + 1);
        lines->start = 0;
    }
    if (!read_raw(lines, error))
        return false;
    if (lines->encoding == ENCODING_UNKNOWN)
        lines->encoding = detect_encoding(lines);
    if (lines->encoding == ENCODING_UTF8) {
        buffer_append(text, lines->raw, lines->raw_size);
        lines->raw_size = 0;
    } else if (lines->encoding != ENCODING_UNKNOWN) {
        const size_t decoded = decode_utf16(lines);
        lines->raw_size -= decoded;
        memmove(lines->raw, lines->raw + decoded, lines->raw_size);
    }
    if (lines->exhausted && lines->raw_size)
        return FAIL_AT(error, next_place(lines, 0), "the input was cut inside a UTF-16 character");
    return !text->failed || FAIL_MEMORY(error);
}

static bool check_length(const Lines *lines, const char *text, size_t length, Error *error)
{
    if (length <= LINE_MAX_BYTES)
        return true;
    const char *prefix = lines->path_prefix;
    const bool is_path = prefix && strncmp(text, prefix, strlen(prefix)) == 0;
    const size_t max = is_path ? LINE_MAX_PATH_BYTES : LINE_MAX_BYTES;
    if (length > max)
        return FAIL_AT(error, next_place(lines, 0),
                       "this line is longer than the limit of %zu bytes", max);
    if (length <= lines->max_bytes)
        return true;
    error_set(error, ERROR_MEMORY, next_place(lines, 0),
              "out of memory: this line alone does not fit within --max-memory");
    return false;
}

/* Reads until the next line is whole in `text`, and measures it. */
static bool find_end(Lines *lines, size_t *length, Error *error)
{
    for (*length = 0;;) {
        if (lines->after_return && lines->start < lines->text.size) {
            lines->start += lines->text.bytes[lines->start] == '\n';
            lines->after_return = false;
        }
        const char *text = buffer_text(&lines->text) + lines->start;
        *length += strcspn(text + *length, "\r\n");
        if (!check_length(lines, text, *length, error))
            return false;
        if (lines->start + *length < lines->text.size)
            return text[*length] ||
                   FAIL_AT(error, next_place(lines, *length + 1),
                           "a NUL byte: this is not text, or is UTF-16 with no byte-order mark");
        if (lines->exhausted)
            return true;
        if (!refill(lines, error))
            return false;
    }
}

static void skip_mark(Line *line, const char *mark)
{
    const size_t length = strlen(mark);
    if (line->length >= length && memcmp(line->text, mark, length) == 0) {
        line->text += length;
        line->length -= length;
    }
}

Next lines_next(Lines *lines, Line *line, Error *error)
{
    static const char dos_end_mark[] = "\x1A", byte_order_mark[] = "\xEF\xBB\xBF";
    size_t length;
    if (!find_end(lines, &length, error))
        return NEXT_FAILED;
    if (lines->start == lines->text.size)
        return NEXT_END;

    char *text = lines->text.bytes + lines->start;
    *line = (Line){text, length, next_place(lines, 0), .ended = text[length] != '\0'};
    lines->after_return = text[length] == '\r';
    text[length] = '\0';
    lines->start += length + line->ended;
    lines->number++;

    /* On any line, since `cat` leaves the marks of its files in the middle. */
    skip_mark(line, dos_end_mark);
    skip_mark(line, byte_order_mark);
    return NEXT_READY;
}
