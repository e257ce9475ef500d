#include "grid/base/text.h"

#include <stdio.h>
#include <string.h>

size_t utf8_decode(const char *text, uint32_t *code)
{
    static const uint32_t min[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    *code = bytes[0];
    if (bytes[0] < 0x80)
        return 1;
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8)
        return 0;
    const size_t length = bytes[0] < 0xE0 ? 2 : bytes[0] < 0xF0 ? 3 : 4;
    uint32_t value = bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        value = value << 6 | (bytes[i] & 0x3FU);
    }
    if (value < min[length] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
        return 0;
    *code = value;
    return length;
}

void utf8_append(Buffer *out, uint32_t code)
{
    static const uint32_t lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    unsigned char bytes[4];
    for (size_t i = length - 1; i > 0; i--, code >>= 6)
        bytes[i] = (unsigned char)(0x80 | (code & 0x3F));
    bytes[0] = (unsigned char)(lead[length] | code);
    buffer_append(out, bytes, length);
}

bool text_is_control(uint32_t code)
{
    return code < 0x20 || (code >= 0x7F && code < 0xA0);
}

/* cairo takes Unicode's noncharacters for invalid text, and Pango starts a line at a separator. */
static bool is_printable(uint32_t code)
{
    const bool noncharacter = (code & 0xFFFE) == 0xFFFE || (code >= 0xFDD0 && code <= 0xFDEF);
    return !text_is_control(code) && !noncharacter && code != 0x2028 && code != 0x2029;
}

size_t text_printable_char(const char *text, char shown[PRINTABLE_CHAR_SIZE])
{
    uint32_t code;
    const size_t length = utf8_decode(text, &code);
    if (!length || !is_printable(code)) {
        snprintf(shown, PRINTABLE_CHAR_SIZE, "\\x%02X", (unsigned)(unsigned char)*text);
        return 1;
    }
    memcpy(shown, text, length);
    shown[length] = '\0';
    return length;
}

void text_printable(Buffer *out, const char *text, size_t size, const char *keep)
{
    for (size_t at = 0; at < size;) {
        char shown[PRINTABLE_CHAR_SIZE] = {text[at]};
        at += text[at] && strchr(keep, text[at]) ? 1 : text_printable_char(text + at, shown);
        buffer_puts(out, shown);
    }
}

bool text_printable_line(Buffer *out, const char *text, size_t max_bytes)
{
    for (const size_t start = out->size; *text && out->size - start < max_bytes;) {
        char shown[PRINTABLE_CHAR_SIZE];
        text += text_printable_char(text, shown);
        buffer_puts(out, shown);
    }
    if (*text)
        buffer_puts(out, "\u2026");
    return !*text;
}

void text_alternatives(Buffer *out, const char *(*words)(size_t index))
{
    for (size_t i = 0; words(i); i++) {
        if (i)
            buffer_puts(out, words(i + 1) ? ", " : " or ");
        buffer_puts(out, words(i));
    }
}

/* Word processors and web pages leave no-break spaces where others were typed. */
static bool is_no_break_space(const char *text)
{
    return text[0] == '\xC2' && text[1] == '\xA0';
}

const char *text_skip_blanks(const char *text)
{
    for (;;) {
        if (*text == ' ' || *text == '\t')
            text++;
        else if (is_no_break_space(text))
            text += 2;
        else
            return text;
    }
}

size_t text_trimmed_length(const char *text, size_t length)
{
    for (;;) {
        if (length && (text[length - 1] == ' ' || text[length - 1] == '\t'))
            length--;
        else if (length >= 2 && is_no_break_space(text + length - 2))
            length -= 2;
        else
            return length;
    }
}

void text_json_string(Buffer *out, const char *text)
{
    buffer_put(out, '"');
    for (size_t length; *text; text += MAX(length, 1)) {
        uint32_t code;
        length = utf8_decode(text, &code);
        if (!length || text_is_control(code))
            buffer_printf(out, "\\u%04x", (unsigned)code);
        else if (code == '"' || code == '\\')
            buffer_printf(out, "\\%c", *text);
        else
            buffer_append(out, text, length);
    }
    buffer_put(out, '"');
}

void text_csv_cell(Buffer *out, const char *text)
{
    /* Spreadsheets run such a cell even when it is quoted, but not after an apostrophe. Some of
     * them split cells at semicolons and tabs, so those are quoted too. */
    const char first = *text_skip_blanks(text);
    const bool formula = first && strchr("=+-@\r", first);
    const bool quoted = formula || strpbrk(text, ",\"\r\n;\t");
    if (quoted)
        buffer_puts(out, formula ? "\"'" : "\"");
    for (size_t length; *text; text += MAX(length, 1)) {
        uint32_t code;
        length = utf8_decode(text, &code);
        if (code == '"')
            buffer_put(out, '"');
        utf8_append(out, code);
    }
    if (quoted)
        buffer_put(out, '"');
}

void text_shell_word(Buffer *out, const char *text)
{
    static const char harmless[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
                                   "0123456789%+,-./:=@_";
    if (*text && !text[strspn(text, harmless)]) {
        buffer_puts(out, text);
        return;
    }
    buffer_put(out, '\'');
    for (; *text; text++) {
        if (*text == '\'')
            buffer_puts(out, "'\\'");
        buffer_put(out, *text);
    }
    buffer_put(out, '\'');
}
