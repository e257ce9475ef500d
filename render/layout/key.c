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

static bool add_path(Flow *flow, const PreparedPuzzle *prepared, double em, double height)
{
    const char *name = prepared->drawn_path == prepared->best_path ? "path" : "best path";
    Block path = fact(*prepared->best_path ? prepared->best_path : "no moves", FACE_MONO, em);
    path.likes_wrapping = true;
    path.lines = MAX(2, floor(height / path.size / LINE_SPACING));
    Flow before = *flow;
    add_fact(flow, FLOW_BELOW, name, path);
    if (!flow->blocks[flow->count - 1].cut)
        return true;
    *flow = before;
    add_fact(flow, FLOW_BELOW, name, fact("written out after the last puzzle", FACE_PLAIN, em));
    return false;
}

bool key_set(Flow *flow, const PreparedPuzzle *prepared, double em, double path_height)
{
    if (!*prepared->answer)
        flow_add(flow, FLOW_BELOW, fact("Not solved", FACE_PLAIN, em));
    bool whole = !prepared->best_path || add_path(flow, prepared, em, path_height);
    add_fact(flow, FLOW_BELOW, "solutions", fact(prepared->solutions, FACE_PLAIN, em));
    add_fact(flow, prepared->solutions ? FLOW_BESIDE : FLOW_BELOW, "trap",
             fact(prepared->trap, FACE_PLAIN, em));
    add_fact(flow, prepared->solutions || prepared->trap ? FLOW_BESIDE : FLOW_BELOW, "id",
             fact(prepared->id, FACE_MONO, em));
    return whole;
}
