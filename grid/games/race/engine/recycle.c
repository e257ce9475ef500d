#include "grid/games/race/engine/recycle.h"

static void free_groups(LayerSearch *search, const Tile *tile)
{
    const Velocity top = search->track->top;
    for (size_t row = 0; row <= group_index(top.row, top.row); row++) {
        Group **groups = tile->groups[row];
        for (size_t col = 0; groups && col <= group_index(top.col, top.col); col++) {
            if (!groups[col])
                continue;
            groups[col]->next_spare = search->spare_groups;
            search->spare_groups = groups[col];
            groups[col] = NULL;
        }
    }
}

void race_recycle_idle_tiles(LayerSearch *search, size_t idle_steps)
{
    for (Tile **link = &search->recyclable; *link;) {
        Tile *tile = *link;
        if (search->steps - tile->last_step >= idle_steps) {
            free_groups(search, tile);
            *link = tile->next_recyclable;
        } else {
            link = &tile->next_recyclable;
        }
    }
}
