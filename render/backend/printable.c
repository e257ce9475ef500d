#include "render/backend/printable.h"

#include "grid/base/text.h"

/* cairo takes Unicode's noncharacters for invalid text, and Pango starts a line at a separator. */
static bool is_printable(uint32_t code)
{
    bool noncharacter = (code & 0xFFFE) == 0xFFFE || (code >= 0xFDD0 && code <= 0xFDEF);
    return !text_is_control(code) && !noncharacter && code != 0x2028 && code != 0x2029;
}

bool printable_line(Buffer *out, const char *text, size_t max)
{
    for (size_t start = out->size; *text && out->size - start < max;) {
        uint32_t code;
        size_t length = utf8_decode(text, &code);
        if (length && is_printable(code)) {
            buffer_append(out, text, length);
            text += length;
        } else {
            buffer_printf(out, "\\x%02X", (unsigned char)*text++);
        }
    }
    if (*text)
        buffer_puts(out, "\u2026");
    return !*text;
}
