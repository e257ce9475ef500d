/* Tracks for tests. Each is freed with grid_free(&track.grid). */
#ifndef TESTS_TRACKS_H
#define TESTS_TRACKS_H

#include "grid/base/random.h"
#include "grid/games/race/race.h"

/* A cap of 0 is none. */
Rules track_rules(RaceRules rules, int cap);

/* From rows that are separated by '/'. */
Puzzle track_from(const char *rows, Rules rules);

Puzzle track_filled(GridSize size, char fill, Rules rules);

/* Any rules; scattered squares, islands or a wandering road; one S and F, or many. The size is
 * more than 1x1. */
Puzzle track_random(Random *random, GridSize size);

/* Prints the track and fails the test, unless `good`. */
void track_expect(const Puzzle *track, bool good, const char *what);

#endif
