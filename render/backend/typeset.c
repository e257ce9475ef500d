#include "render/backend/typeset.h"

#include <pango/pangocairo.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "grid/base/text.h"
#include "grid/cli/program.h"

/* No place on a page holds more, and shaping takes time. */
enum { MAX_BYTES = 6000 };

enum { ASCII = 128, MAX_LABEL = 24, SHAPING_SIZE = 1000, FONT_BYTES = 32 << 20 };

/* Of DejaVu's capitals and digits, and near enough for other fonts. */
static const double CAP_HEIGHT = 0.729;

/* One character of a label, shaped once. */
typedef struct {
    cairo_font_face_t *font;
    unsigned long index;
    double advance; /* in ems */
} Glyph;

struct Typesetter {
    PangoLayout *layout;
    cairo_font_options_t *label_options;
    bool on_pixels;
    Buffer text; /* the layout's */
    Glyph glyphs[FACE_COUNT][ASCII];
};

/* Every option is set, so that the desktop's own settings have no say in the pictures. */
static cairo_font_options_t *font_options(bool on_pixels)
{
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options,
                                      on_pixels ? CAIRO_HINT_STYLE_SLIGHT : CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options,
                                        on_pixels ? CAIRO_HINT_METRICS_ON : CAIRO_HINT_METRICS_OFF);
    return options;
}

/* A hyphen or a ligature would change an id or a name that is copied from the page. */
static PangoLayout *create_layout(PangoContext *context)
{
    PangoLayout *layout = pango_layout_new(context);
    PangoAttrList *attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    pango_attr_list_insert(attributes, pango_attr_font_features_new("liga=0"));
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    return layout;
}

static void on_abort(const char *domain, GLogLevelFlags level, const char *message, void *data)
{
    (void)domain, (void)level, (void)data;
    Error error;
    error_set(&error, ERROR_MEMORY, (Location){0}, "out of memory while setting text (%s)",
              message);
    console_fail(&error);
}

/* glibc reserves 64 MiB of addresses for each thread's heap, and Pango starts many threads. */
static void share_one_heap_if_limited(void)
{
#ifdef __GLIBC__
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        mallopt(M_ARENA_MAX, 1);
#endif
}

void typeset_prepare(void)
{
    share_one_heap_if_limited();
    g_log_set_handler("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL | G_LOG_FLAG_RECURSION, on_abort,
                      NULL);
}

/* fontconfig crashes if memory runs out while it starts, so see first that there is some. */
static bool has_room_for_fonts(void)
{
    void *volatile placer = malloc(FONT_BYTES);
    bool has_room = placer;
    free(placer);
    return has_room;
}

static void load_fonts(Typesetter *type, bool on_pixels)
{
    PangoFontMap *fonts = pango_cairo_font_map_new();
    PangoContext *context = pango_font_map_create_context(fonts);
    type->on_pixels = on_pixels;
    type->label_options = font_options(on_pixels);
    pango_cairo_context_set_font_options(context, type->label_options);
    pango_context_set_round_glyph_positions(context, on_pixels);
    type->layout = create_layout(context);
    g_object_unref(context);
    g_object_unref(fonts);
}

Typesetter *typeset_create(bool on_pixels, Error *error)
{
    Typesetter *type = has_room_for_fonts() ? calloc(1, sizeof *type) : NULL;
    if (!type) {
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    load_fonts(type, on_pixels);
    if (!typeset_first_missing(type, "0"))
        return type;
    (void)FAIL(error, ERROR_IO, "no font is installed: get DejaVu (on Debian, fonts-dejavu-core)");
    typeset_free(type);
    return NULL;
}

void typeset_free(Typesetter *type)
{
    if (!type)
        return;
    for (size_t face = 0; face < FACE_COUNT; face++)
        for (size_t i = 0; i < ASCII; i++)
            cairo_font_face_destroy(type->glyphs[face][i].font);
    cairo_font_options_destroy(type->label_options);
    g_object_unref(type->layout);
    buffer_free(&type->text);
    free(type);
}

/* False if the text was too long to take whole. */
static bool set_text(Typesetter *type, const char *text)
{
    bool failed = type->text.failed;
    buffer_clear(&type->text);
    bool whole = text_printable_line(&type->text, text, MAX_BYTES);
    type->text.failed |= failed;
    pango_layout_set_text(type->layout, buffer_text(&type->text), -1);
    return whole;
}

static void set_font(Typesetter *type, Face face, double size)
{
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family_static(font, face == FACE_MONO ? "DejaVu Sans Mono,monospace"
                                                                     : "DejaVu Sans,sans-serif");
    pango_font_description_set_weight(font,
                                      face == FACE_BOLD ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
    pango_layout_set_font_description(type->layout, font);
    pango_font_description_free(font);
}

/* Lays out the block's text, and gives the rectangle that it takes. */
static Rect set_block(Typesetter *type, const Block *block)
{
    PangoLayout *layout = type->layout;
    set_font(type, block->face, block->size);
    pango_layout_set_width(layout, pango_units_from_double(block->limit.width));
    pango_layout_set_height(layout, pango_units_from_double(block->limit.height));
    pango_layout_set_ellipsize(layout, block->cut ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
    PangoRectangle taken;
    pango_layout_get_extents(layout, NULL, &taken);
    return (Rect){pango_units_to_double(taken.x), pango_units_to_double(taken.y),
                  pango_units_to_double(taken.x + taken.width),
                  pango_units_to_double(taken.y + taken.height)};
}

/* Sizes fall by steps of half a unit or more, since every size is another font to load. */
static bool shrink(Block *block, double factor, double min)
{
    if (block->size <= min)
        return false;
    block->size = MAX(min, (int)(block->size * MIN(factor, 0.94) * 2) / 2.0);
    return true;
}

static bool fit_one_line(Typesetter *type, Block *block, double min)
{
    do {
        set_block(type, block);
        if (pango_layout_get_line_count(type->layout) == 1)
            return true;
    } while (pango_layout_get_line_count(type->layout) == 2 && shrink(block, 1, min));
    return false;
}

/* Wrapped text takes room as the square of its size. */
static void fit_height(Typesetter *type, Block *block, double min)
{
    for (double height;
         !block->cut && (height = rect_height(set_block(type, block))) > block->limit.height;)
        block->cut = !shrink(block, 1.1 * sqrt(block->limit.height / height), min);
}

void typeset_fit(Typesetter *type, Block *block, double width)
{
    double full = block->size, min = block->min_size > 0 ? MIN(block->min_size, full) : full;
    block->limit = (Size){width, block->lines > 0 ? block->lines * full * LINE_SPACING : 1e5};
    block->cut = false;
    bool whole = set_text(type, block->text);
    if (block->likes_wrapping || !fit_one_line(type, block, MAX(min, 0.8 * full))) {
        block->size = full;
        fit_height(type, block, min);
    }
    Rect taken = set_block(type, block);
    block->cut |= !whole;
    block->extent = (Size){rect_width(taken), rect_height(taken)};
    block->baseline = pango_units_to_double(pango_layout_get_baseline(type->layout));
}

bool show_block(Typesetter *type, cairo_t *cairo, const Block *block, Point top_left)
{
    set_text(type, block->text);
    Rect taken = set_block(type, block);
    Point origin = {top_left.x - taken.left, top_left.y - taken.top};
    if (type->on_pixels)
        origin = (Point){(int)(origin.x + 0.5), (int)(origin.y + 0.5)};
    cairo_move_to(cairo, origin.x, origin.y);
    pango_cairo_show_layout(cairo, type->layout);
    cairo_new_path(cairo);
    return !type->text.failed;
}

/* The text as one line, and its runs, each of which has one font. */
static GSList *shape(Typesetter *type, const char *text, Face face)
{
    set_text(type, text);
    set_font(type, face, SHAPING_SIZE);
    pango_layout_set_width(type->layout, -1);
    pango_layout_set_ellipsize(type->layout, PANGO_ELLIPSIZE_NONE);
    return pango_layout_get_line_readonly(type->layout, 0)->runs;
}

uint32_t typeset_first_missing(Typesetter *type, const char *text)
{
    for (GSList *run = shape(type, text, FACE_PLAIN); run; run = run->next) {
        const PangoGlyphString *glyphs = ((PangoGlyphItem *)run->data)->glyphs;
        for (int i = 0; i < glyphs->num_glyphs; i++)
            if (glyphs->glyphs[i].glyph & PANGO_GLYPH_UNKNOWN_FLAG)
                return glyphs->glyphs[i].glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
    }
    return 0;
}

static const Glyph *glyph_of(Typesetter *type, char character, Face face)
{
    Glyph *glyph = &type->glyphs[face][(unsigned char)character % ASCII];
    GSList *runs = glyph->font ? NULL : shape(type, (char[]){character, '\0'}, face);
    if (runs) {
        const PangoGlyphItem *run = runs->data;
        cairo_scaled_font_t *font =
            pango_cairo_font_get_scaled_font((PangoCairoFont *)run->item->analysis.font);
        if (font)
            *glyph = (Glyph){cairo_font_face_reference(cairo_scaled_font_get_font_face(font)),
                             run->glyphs->glyphs[0].glyph,
                             pango_units_to_double(run->glyphs->glyphs[0].geometry.width) /
                                 SHAPING_SIZE};
    }
    return glyph;
}

void show_label(Typesetter *type, cairo_t *cairo, Rect box, const char *text, Face face)
{
    cairo_glyph_t glyphs[MAX_LABEL];
    int count = (int)strnlen(text, MAX_LABEL);
    double ems = 0;
    for (int i = 0; i < count; i++) {
        const Glyph *glyph = glyph_of(type, text[i], face);
        glyphs[i] = (cairo_glyph_t){glyph->index, ems, 0};
        ems += glyph->advance;
    }
    if (ems == 0)
        return;
    double size = MIN(rect_height(box) / CAP_HEIGHT, rect_width(box) / ems);
    Point centre = rect_centre(box);
    for (int i = 0; i < count; i++) {
        glyphs[i].x = centre.x + (glyphs[i].x - ems / 2) * size;
        glyphs[i].y = centre.y + CAP_HEIGHT * size / 2;
    }
    cairo_set_font_face(cairo, glyph_of(type, text[0], face)->font);
    cairo_set_font_options(cairo, type->label_options);
    cairo_set_font_size(cairo, size);
    cairo_show_glyphs(cairo, glyphs, count);
}
