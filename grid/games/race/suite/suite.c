/* The cases of Racetrack's suite, with those that catch the most first. docs/suite.md says what
 * each is for. */
#include "grid/games/race/suite/misreads.h"
#include "grid/games/race/suite/search.h"
#include "grid/games/race/suite/sketches.h"

static bool is_jump(Rules rules)
{
    return !race_is_car(rules);
}

#define SMALL SIZES(6, 10)
#define FAULTS(first, count) .faults = {race_play_fault, first, count}
#define MISREADS(first) .faults = {race_play_misread, first, 3}, .upright = true

static const SuiteCase cases[] = {
    {"sample", 1, {4, 7}, {4, 7}, race_sketch_corners, CLIMB(30, 2), LONGEST, .upright = true},
    {"winding", 4, FULL, race_sketch_winding, RETRY(100, 300),
     .faults = {suite_play_without_edge, 0, SIDES}, LONGEST},
    {"near-miss", 2, SIZES(12, 24), race_sketch_winding, CLIMB(90, 100),
     FAULTS(RACE_SURVIVES_CRASH, 2), .want = WANT_IMPOSSIBLE},
    {"top-speed", 4, FULL, race_sketch_sprint, RETRY(15, 20), .faults = {race_play_slow, 0, 1}},
    {"most-states", 1, FULL, race_sketch_open_ground, RETRY(100, 20), LONGEST},
    {"longest", 2, FULL, race_sketch_slow, RETRY(100, 300), LONGEST},
    {"starts", 2, SMALL, race_sketch_several, CLIMB(50, 600), MISREADS(RACE_FIRST_START_OF_ROW)},
    {"blank-rows", 2, SIZES(7, 10), race_sketch_blank_rows, CLIMB(70, 1000),
     MISREADS(RACE_SKIPS_BLANK_ROWS)},
    {"past-edge", 2, SMALL, race_sketch_noise, CLIMB(55, 1000),
     .faults = {suite_play_past_edge, 0, SIDES}},
    {"least", 4, {1, 2}, {1, 2}, race_sketch_corners, ONCE(0), .want = WANT_SOLVABLE},
    {"noise", 4, {8, 20}, {16, BOUND}, race_sketch_noise, CLIMB(45, 30), LONGEST},
    {"dead-starts", 2, FULL, race_sketch_dead_starts, RETRY(100, 150),
     .faults = {race_play_dead_start, 0, 2}, .upright = true},
    {"wrap", 2, SIZES(8, 12), race_sketch_winding, CLIMB(80, 300), FAULTS(RACE_WRAPS, SIDES + 2),
     .upright = true},
    {"stop-at-edge", 2, SIZES(8, 12), race_sketch_winding, CLIMB(80, 300),
     FAULTS(RACE_STOPS_AT_EDGE, 2 * SIDES)},
    {"revisit", 2, SIZES(8, 14), race_sketch_slow, CLIMB(75, 300), FAULTS(RACE_KEY_IS_ROW, 4)},
    {"turn-back", 2, SIZES(8, 14), race_sketch_slow, CLIMB(75, 300),
     FAULTS(RACE_KEY_LOSES_ROW_SIGN, 2), .applies = is_jump},
    {"stand-still", 2, SMALL, race_sketch_slow, CLIMB(75, 300), FAULTS(RACE_NEVER_STANDS, 1),
     .applies = is_jump},
    {"onto-start", 2, SMALL, race_sketch_several, CLIMB(70, 500),
     FAULTS(RACE_NEVER_LANDS_ON_START, 1), .applies = is_jump},
    {"over-finish", 2, SIZES(10, 16), race_sketch_winding, RETRY(100, 100),
     FAULTS(RACE_NEVER_OVER_FINISH, 2), .applies = is_jump},
    {"squeeze", 2, SIZES(12, 16), race_sketch_winding, CLIMB(70, 300), FAULTS(RACE_SQUEEZES, 5),
     .applies = race_is_car},
    {"graze", 2, SIZES(12, 16), race_sketch_slow, CLIMB(70, 300), FAULTS(RACE_NEVER_GRAZES, 5),
     .applies = race_is_car},
    {"slope", 2, SIZES(12, 16), race_sketch_winding, CLIMB(70, 300), FAULTS(RACE_THINS_LINE, 4),
     .applies = race_is_car},
    {"last-move", 2, SIZES(8, 12), race_sketch_noise, CLIMB(30, 300),
     FAULTS(RACE_FINISH_NEEDS_LANDING, 4), .applies = race_is_car},
    {"finishes", 2, SMALL, race_sketch_several, CLIMB(50, 600), MISREADS(RACE_FIRST_FINISH_OF_ROW)},
    {"indent", 1, SMALL, race_sketch_noise, CLIMB(40, 600), MISREADS(RACE_TRIMS_FIRST_ROW)},
    {"fast", 6, FULL, race_sketch_fast, RETRY(100, 20), LONGEST},
    {"half-open", 4, FULL, race_sketch_half_open, RETRY(100, 5), LONGEST},
    {"one-line",
     4,
     {1, BOUND},
     {1, BOUND},
     race_sketch_sprint,
     ONCE(0),
     .faults = {race_play_slow, 0, 1}},
    {"diagonal", 4, FULL, race_sketch_corners, RETRY(30, 100), .want = WANT_SOLVABLE},
    {"corners", 2, SIZES(4, 7), race_sketch_slow, CLIMB(70, 1000),
     .faults = {suite_play_without_corner, 0, 4}},
    {"changes", 1, SIZES(14, 20), race_sketch_slow, CLIMB(100, 300),
     FAULTS(RACE_NEVER_CHANGES, RACE_CHANGES)},
    {"narrow", 4, {2, 30}, {5, BOUND}, race_sketch_slow, RETRY(80, 10), LONGEST},
    {"dense", 3, SIZES(10, 30), race_sketch_noise, CLIMB(60, 100), LONGEST},
    {"sparse", 2, SIZES(20, BOUND), race_sketch_noise, CLIMB(12, 30), LONGEST},
    {"beside", 2, SIZES(2, 5), race_sketch_beside, RETRY(40, 5), .want = WANT_SOLVABLE},
    {"start-line", 2, SIZES(15, BOUND), race_sketch_lines, RETRY(35, 50), .want = WANT_SOLVABLE},
    {"shut-in", 1, SIZES(2, 5), race_sketch_noise, RETRY(90, 10), .want = WANT_IMPOSSIBLE},
    {"cut-off", 1, FULL, race_sketch_open_ground, ONCE(0), .want = WANT_IMPOSSIBLE},
    {"cut-road", 1, {20, 30}, {20, 30}, .effort = 2, .want = WANT_IMPOSSIBLE, .origin = FROM_STYLE},
    {NULL, 5, {20, 30}, {20, 30}, .effort = 2, .origin = FROM_STYLE},
    {"trap", 7, {20, 30}, {20, 30}, .effort = 3, .origin = FROM_TRAP, .upright = true},
    {"tangle", 4, SIZES(14, 30), race_sketch_winding, RETRY(70, 30), LONGEST},
};

static const SuiteCase fallback = {
    "noise", 0, SIZES(10, 20), race_sketch_noise, CLIMB(40, 50), .want = WANT_EITHER, LONGEST};

const Suite race_suite = {
    .default_size = {50, 50},
    .min_area = 2,
    .max_area = 1 << 16,
    .floor = RACE_ROAD,
    .wall = RACE_OFF_ROAD,
    .cases = cases,
    .case_count = LENGTH(cases),
    .fallback = &fallback,
    .style_count = 5,
    .trap_count = 7,
};
