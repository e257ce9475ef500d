#include "render/layout/key.h"

#include <math.h>

/* A long id is no use unless it is whole. */
enum { FACT_LINES = 8, MIN_POINTS = 5 };

static Block fact(const char *text, Face face, double em)
{
    return (Block){
        .text = text, .face = face, .size = 0.78 * em, .min_size = MIN_POINTS, .lines = FACT_LINES};
}

static void add_fact(Flow *flow, Joint joint, const char *name, Block value)
{
    if (value.text)
        flow_add_pair(flow, joint, (Block){.text = name, .ink = INK_FAINT, .size = value.size},
                      value);
}

static bool add_path(Flow *flow, const PreparedPuzzle *prepared, const Wording *words, double em,
                     double height)
{
    const char *name = words_get(
        words, prepared->drawn_path == prepared->best_path ? "key.path" : "key.best-path");
    Block path = fact(*prepared->best_path ? prepared->best_path : words_get(words, "key.no-moves"),
                      FACE_MONO, em);
    path.likes_wrapping = true;
    path.lines = MAX(2, floor(height / path.size / LINE_SPACING));
    Flow before = *flow;
    add_fact(flow, FLOW_BELOW, name, path);
    if (!flow->blocks[flow->count - 1].cut)
        return true;
    *flow = before;
    add_fact(flow, FLOW_BELOW, name, fact(words_get(words, "key.path-later"), FACE_PLAIN, em));
    return false;
}

static void add_notes(Flow *flow, const PreparedPuzzle *prepared, const Wording *words, double em)
{
    const struct {
        const char *key, *text;
        Face face;
    } notes[] = {{"key.solutions", prepared->solutions, FACE_PLAIN},
                 {"key.trap", prepared->trap, FACE_PLAIN},
                 {"key.case", prepared->suite_case, FACE_PLAIN},
                 {"key.id", prepared->id, FACE_MONO}};
    const size_t before = flow->count;
    for (size_t i = 0; i < LENGTH(notes); i++)
        add_fact(flow, flow->count > before ? FLOW_BESIDE : FLOW_BELOW,
                 words_get(words, notes[i].key), fact(notes[i].text, notes[i].face, em));
}

bool key_set(Flow *flow, const PreparedPuzzle *prepared, const Wording *words, double em,
             double path_height)
{
    if (!prepared->solved)
        flow_add(flow, FLOW_BELOW, fact(words_get(words, "key.unsolved"), FACE_PLAIN, em));
    bool whole = !prepared->best_path || add_path(flow, prepared, words, em, path_height);
    flow_add(flow, FLOW_BELOW, fact(prepared->explanation, FACE_PLAIN, em));
    add_notes(flow, prepared, words, em);
    return whole;
}
