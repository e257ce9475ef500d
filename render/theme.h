/* The colour of each ink. */
#ifndef RENDER_THEME_H
#define RENDER_THEME_H

#include "grid/canvas.h"

typedef enum { THEME_COLOUR, THEME_PRINT } Theme;

typedef struct {
    uint8_t red, green, blue;
} Colour;

Colour theme_colour(Theme theme, Ink ink);

#endif
