/* Changing the walls to allow more pushes than a fresh sketch has. */
#ifndef GRID_GAMES_BOXES_STYLES_LENGTHEN_H
#define GRID_GAMES_BOXES_STYLES_LENGTHEN_H

#include "grid/games/boxes/styles/edit.h"

typedef struct {
    Alteration *alter;

    /* How far the floor that was just painted is from the style's look. Four outweigh a push. */
    unsigned (*blemishes)(const GenContext *context);

    /* The chance that a change is kept which is worse by one blemish; for two, its square. */
    uint32_t accept_percent;
} Method;

/* Changes the plan until some square is as deep as the recipe asks; false if `patience` changes in
 * a row bring no new best before that. It does not place the target. */
bool boxes_lengthen(GenContext *context, const Method *method, uint64_t patience);

#endif
