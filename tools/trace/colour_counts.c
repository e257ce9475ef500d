#include "tools/trace/colour_counts.h"

/* A line a quarter of a pixel wide, smoothed into white, still leads by this much. */
enum { MIN_LEAD = 28, MID_GREY = 128 };

static int on_white(int value, int alpha)
{
    return 255 - (255 - value) * alpha / 255;
}

/* Whether one channel leads both others, by at least `quarters` / 4 of the gap between those. The
 * gap is what turns red into orange or purple, and green into yellow or cyan. */
static bool leads(int channel, int other, int another, int quarters)
{
    const int lead = channel - MAX(other, another);
    return lead >= MIN_LEAD && 4 * lead >= quarters * (MAX(other, another) - MIN(other, another));
}

Shade shade_of(const uint8_t rgba[4])
{
    const int red = on_white(rgba[0], rgba[3]);
    const int green = on_white(rgba[1], rgba[3]);
    const int blue = on_white(rgba[2], rgba[3]);
    if (leads(green, red, blue, 1))
        return SHADE_GREEN;
    if (leads(red, green, blue, 8))
        return SHADE_RED;
    return (299 * red + 587 * green + 114 * blue) / 1000 < MID_GREY ? SHADE_DARK : SHADE_LIGHT;
}
