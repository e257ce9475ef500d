/* What the user asked for. */
#ifndef RENDER_SETTINGS_H
#define RENDER_SETTINGS_H

#include "grid/base/number.h"
#include "grid/draw/words.h"
#include "render/backend/theme.h"
#include "render/frames/frame_flags.h"
#include "render/output.h"

typedef enum { FORMAT_PNG, FORMAT_SVG, FORMAT_PDF, FORMAT_TEXT, FORMAT_GIF, FORMAT_HTML } Format;
typedef enum { PAPER_A4, PAPER_LETTER } Paper;

enum { MAX_PER_PAGE = 12, MAX_CELL = 4096 };

typedef struct {
    const char *output; /* NULL for standard output */
    bool numbered;      /* a file for each puzzle */
    InputFiles inputs;
    Format format;
    bool sheets;   /* pages, rather than pictures */
    bool coloured; /* text may use the terminal's colours */
    int columns;   /* of the terminal; 0 if there is none, or it does not say */
    const Wording *words;
    const char *words_file; /* or NULL */
    Theme theme;
    Paper paper;
    size_t per_page;
    int cell; /* 0 to follow the grid */
    size_t memory;
    Range only;
    const char *title;   /* or NULL */
    const char *attempt; /* or NULL */
    bool heat, no_solution, par, storyboard, bare;
    FrameFlags frames;
} Settings;

#endif
