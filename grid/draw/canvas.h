/* What games draw on, and what each gives to those who draw it.
 *
 * Lengths are in squares: square r,c runs from x = c to c + 1 and from y = r to r + 1. Colours are
 * named by their role, so a game knows no theme and no file format. */
#ifndef GRID_DRAW_CANVAS_H
#define GRID_DRAW_CANVAS_H

#include "grid/draw/geometry.h"
#include "grid/model/puzzle.h"

enum { HEAT_SHADES = 64 };

typedef enum {
    INK_NONE,
    INK_PAPER,
    INK_TEXT,
    INK_FAINT, /* lesser text */
    INK_RULING,
    INK_BLOCKED,
    INK_BLOCKED_RULING,
    INK_HATCHED, /* blocked squares, among shades of heat */
    INK_HATCHING,
    INK_EDGE, /* between open and blocked squares */
    INK_START,
    INK_START_EDGE,
    INK_GOAL,
    INK_GOAL_EDGE,
    INK_LOAD, /* a thing that is moved */
    INK_LOAD_EDGE,
    INK_PATH,
    INK_TRAIL, /* the part of a path that matters less */
    INK_FAULT,
    INK_HEAT, /* the first of HEAT_SHADES, from near to far */
    INK_COUNT = INK_HEAT + HEAT_SHADES,
} Ink;

/* Lines have round ends and corners. */
typedef struct {
    Ink fill, stroke;
    double width;
    bool dashed;
} Pen;

typedef enum { WEIGHT_PLAIN, WEIGHT_BOLD } Weight;

typedef struct Canvas Canvas;
struct Canvas {
    /* The side of a square in dots, a dot being the finest detail that a reader can make out. */
    double cell;

    void (*rectangle)(Canvas *canvas, Rect box, Ink ink);
    void (*polygon)(Canvas *canvas, const Point *points, size_t count, Pen pen);
    void (*line)(Canvas *canvas, const Point *points, size_t count, Pen pen);
    void (*circle)(Canvas *canvas, Point centre, double radius, Pen pen);

    /* A few digits or capitals, as tall as the box and centred in it; smaller, if too wide. */
    void (*label)(Canvas *canvas, Rect box, const char *text, Ink ink, Weight weight);
};

/* What Game.layers gave, and the range of its values. */
typedef struct {
    int32_t *distances; /* NULL for no heat */
    int32_t min, max;
} Heat;

/* What one picture shows. */
typedef struct {
    const Puzzle *puzzle;
    const char *path; /* one that Game.check can read, legal or not; NULL for none */
    Heat heat;
} Scene;

/* One entry of a legend. The sample is drawn one square high, from 0,0. */
typedef struct {
    const char *words;
    int squares_wide;
    void (*sample)(Canvas *canvas);
} Symbol;

/* What a sheet teaches. Puzzles whose lessons have the same title share one. */
typedef struct {
    const char *title, *rules;
    const char *question;
    const Symbol *legend;
    size_t legend_count;
    const char *example;  /* a tiny puzzle as a set has it, with its path */
    const char *counting; /* how that path is counted */
} Lesson;

/* One square of a picture made of characters. */
typedef struct {
    uint32_t number; /* follows the symbol; 0 for none */
    char symbol;     /* NUL for none */
    bool again;      /* the path has later numbers here too */
    uint8_t ink;
} TextCell;

static inline void text_cell_visit(TextCell *text_cell, size_t number)
{
    text_cell->again = text_cell->number != 0;
    if (!text_cell->number)
        text_cell->number = (uint32_t)number;
    if (!text_cell->ink)
        text_cell->ink = INK_PATH;
}

static inline void text_cell_fault(TextCell *text_cell)
{
    text_cell->symbol = 'X';
    text_cell->ink = INK_FAULT;
}

struct Artist {
    /* Draws the whole picture, inside board_bounds. */
    bool (*draw)(const Scene *scene, Canvas *canvas, Arena *arena, Error *error);

    /* Fills in a zeroed mark for each square. */
    bool (*draw_text)(const Scene *scene, TextCell *cells, Arena *arena, Error *error);
    const char *text_legend; /* what the marks mean */

    Lesson (*lesson)(Rules rules);

    /* Optional: appends a few words for the rules, unless they are the default ones. */
    void (*name_rules)(Rules rules, Buffer *out);

    const char *heat_meaning;
};

#endif
