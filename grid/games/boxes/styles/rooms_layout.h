/* The floor plan of a warehouse: rooms, corridors, doors, pillars and racks. */
#ifndef GRID_GAMES_BOXES_STYLES_ROOMS_LAYOUT_H
#define GRID_GAMES_BOXES_STYLES_ROOMS_LAYOUT_H

#include "grid/games/boxes/styles/walls.h"

/* Fills the grid, and leaves `margin` squares of wall all round. */
void boxes_rooms_layout(Grid *walls, int margin, Random *random);

/* Whether the square lies in a straight wall with floor on both sides: a door, or room for one. */
bool boxes_rooms_is_doorway(const Grid *walls, Square square);

#endif
