/* What makes a track of any style impossible: cuts along a ring around the start, each made where
 * the best path crosses it. Under car rules a cut is a diagonal crack, whose sides still touch at
 * their corners. Under jump rules it is a gap, widened until it is just too wide. */
#ifndef GRID_GAMES_RACE_STYLES_CUTS_H
#define GRID_GAMES_RACE_STYLES_CUTS_H

#include "grid/games/race/styles/common.h"

enum { MAX_CUTS = 40 };

/* The first member of every plan. `(Cuts){0}` is none. */
typedef struct {
    Square centre;
    int radius; /* in squares */
    int share;  /* one road square in this many may be lost */
    int count;
    Square squares[MAX_CUTS];
} Cuts;

/* A Style's `spoil`: for narrow tracks, and for those where the ring must be cut all round. */
void race_cuts_add_narrow(GenContext *context, const Solution *now);
void race_cuts_add_open(GenContext *context, const Solution *now);

/* Cuts the painted grid. False if the cuts take more than the track can lose and keep its looks. */
bool race_cuts_paint(GenContext *context);

#endif
