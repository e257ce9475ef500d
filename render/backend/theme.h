/* The colour of each ink. */
#ifndef RENDER_BACKEND_THEME_H
#define RENDER_BACKEND_THEME_H

#include "grid/draw/canvas.h"

typedef enum { THEME_COLOUR, THEME_PRINT } Theme;

typedef struct {
    uint8_t red, green, blue;
} Colour;

Colour theme_colour(Theme theme, Ink ink);

#endif
