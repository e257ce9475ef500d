/* Where the target goes. One search gives the depth of every square: the pushes that bring the box
 * there. So the target is put as deep as is wanted, or failing that, as deep as it can be. */
#ifndef GRID_GAMES_BOXES_STYLES_PLACE_TARGET_H
#define GRID_GAMES_BOXES_STYLES_PLACE_TARGET_H

#include "grid/games/boxes/styles/plan.h"

/* Fills PlanScratch.depths, and returns the greatest that is not more than is wanted; 0 if the box
 * cannot move, or a piece stands on a wall. */
uint64_t boxes_measure_depths(GenContext *context);

/* The rest each measure the depths, and say in BoxesPlan.futile whether they found a target. */
void boxes_place_target(GenContext *context);

/* After a change to a plan that took `before` pushes. A target that still serves stays. */
void boxes_update_target(GenContext *context, uint64_t before);

/* Moves the target to a decoy, if there is one: the box can go a good way, and could go on to the
 * target, if only the walker could always get behind it. */
void boxes_place_decoy_target(GenContext *context);

#endif
