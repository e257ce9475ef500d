/* The cases of the suite for Pushing Boxes, with those that catch the most first. docs/suite.md
 * says what each is for. A small maze that needs its edges follows a large open one, for the sake
 * of programs that keep squares from the last maze. */
#include "grid/games/boxes/boxes.h"
#include "grid/games/boxes/suite/faults.h"
#include "grid/games/boxes/suite/sketches.h"

static uint64_t pushes(Draft *draft, Answer answer)
{
    (void)draft;
    return answer.costs[BOXES_PUSHES];
}

static uint64_t walks_for_each_push(Draft *draft, Answer answer)
{
    (void)draft;
    return answer.costs[BOXES_WALKS] / answer.costs[BOXES_PUSHES];
}

static uint64_t walks_saved(Draft *draft, Answer answer)
{
    return answer.costs[BOXES_WALKS] -
           boxes_play_fault(draft, BOXES_SPENDS_PUSHES).costs[BOXES_WALKS];
}

#define FAULTS(first, count) .faults = {boxes_play_fault, first, count}
#define SMALL SIZES(6, 9)
#define MEDIUM SIZES(9, 12)

static const SuiteCase cases[] = {
    {"sample", 1, {4, 6}, {4, 6}, boxes_sketch_noise, CLIMB(15, 3), LONGEST, .upright = true},
    {"longest", 2, FULL, boxes_sketch_long_path, CLIMB(25, 500), LONGEST},
    {"most-states", 2, FULL, boxes_sketch_pocket, RETRY(0, 100), .measure = pushes},
    {"past-edge", 4, SMALL, boxes_sketch_noise, CLIMB(25, 2000),
     .faults = {suite_play_past_edge, 0, SIDES}},
    {"costly-push", 2, FULL, boxes_sketch_costly_push, CLIMB(25, 1000), .measure = walks_saved},
    {"near-miss", 2, MEDIUM, boxes_sketch_noise, CLIMB(25, 500), FAULTS(BOXES_WALKS_THROUGH_BOX, 2),
     .want = WANT_IMPOSSIBLE},
    {"later-arrival", 4, MEDIUM, boxes_sketch_noise, CLIMB(20, 3000),
     FAULTS(BOXES_CLOSES_QUEUED_STEP, 3)},
    {"last-walk", 4, MEDIUM, boxes_sketch_noise, CLIMB(20, 3000),
     FAULTS(BOXES_COMPARES_LAST_WALK, 2)},
    {"least", 4, {1, 3}, {1, 3}, boxes_sketch_line, RETRY(0, 1), .want = WANT_SOLVABLE},
    {"revisit", 4, MEDIUM, boxes_sketch_noise, CLIMB(25, 3000), FAULTS(BOXES_NEVER_PUSHES_BACK, 4)},
    {"along-edge", 4, FULL, boxes_sketch_corners, RETRY(12, 1000),
     FAULTS(BOXES_NEVER_ALONG_EDGE, 1)},
    {"wrap", 2, SMALL, boxes_sketch_noise, CLIMB(25, 2000), FAULTS(BOXES_WALKER_WRAPS, SIDES + 2),
     .upright = true},
    {"own-square", 4, MEDIUM, boxes_sketch_noise, CLIMB(25, 3000),
     FAULTS(BOXES_NEVER_EAST_ONTO_OWN_START, 1)},
    {"crossing", 2, MEDIUM, boxes_sketch_noise, CLIMB(25, 3000),
     FAULTS(BOXES_BOX_AVOIDS_WALKER_START, 4)},
    {"cut-off", 1, FULL, boxes_sketch_pocket, RETRY(0, 20), .want = WANT_IMPOSSIBLE},
    {"box-wrap", 4, SMALL, boxes_sketch_noise, CLIMB(20, 2000), FAULTS(BOXES_BOX_WRAPS, 1)},
    {"trap", 8, {12, 16}, {12, 16}, .effort = 20, .origin = FROM_TRAP, .upright = true},
    {"edges", 2, FULL, boxes_sketch_noise, CLIMB(25, 10000),
     .faults = {suite_play_without_edge, 0, SIDES}},
    {"corners", 2, SMALL, boxes_sketch_noise, CLIMB(25, 3000),
     .faults = {suite_play_without_corner, 0, 4}},
    {"many-pushes", 1, FULL, boxes_sketch_many_pushes, CLIMB(25, 500), .measure = pushes},
    {"long-walk", 1, FULL, boxes_sketch_long_walk, CLIMB(25, 500), .measure = walks_for_each_push},
    {"beside", 2, SIZES(4, 8), boxes_sketch_beside, RETRY(15, 300), .measure = pushes},
    {"one-line", 4, {1, BOUND}, {1, BOUND}, boxes_sketch_line, RETRY(0, 1), .want = WANT_SOLVABLE},
    {"tangle", 7, SIZES(14, BOUND), boxes_sketch_noise, CLIMB(25, 1000), LONGEST},
    {"shut-in", 3, SIZES(4, 8), boxes_sketch_shut_in, RETRY(0, 20), .want = WANT_IMPOSSIBLE},
    {"noise", 6, SIZES(12, BOUND), boxes_sketch_noise, RETRY(20, 300), .measure = pushes},
    {"wrong-side", 3, {1, 3}, {2, 5}, boxes_sketch_noise, RETRY(0, 20), .want = WANT_IMPOSSIBLE},
    {"narrow", 4, {2, 12}, {4, BOUND}, boxes_sketch_noise, CLIMB(15, 100), LONGEST},
    {"sparse", 3, SIZES(12, BOUND), boxes_sketch_noise, RETRY(8, 50), .measure = pushes},
    {"dense", 4, SIZES(6, 14), boxes_sketch_noise, RETRY(35, 300), LONGEST},
    {"dead-end", 2, {12, 16}, {12, 16}, .effort = 5, .want = WANT_IMPOSSIBLE, .origin = FROM_STYLE},
    {NULL, 2, {12, 16}, {12, 16}, .effort = 5, .origin = FROM_STYLE},
};

static const SuiteCase fallback = {
    "noise", 0, SIZES(8, 14), boxes_sketch_noise, CLIMB(20, 100), .want = WANT_EITHER, LONGEST};

const Suite boxes_suite = {
    .default_size = {20, 20},
    .min_area = 3,
    .max_area = 1 << 14,
    .floor = BOXES_FLOOR,
    .wall = BOXES_WALL,
    .cases = cases,
    .case_count = LENGTH(cases),
    .fallback = &fallback,
    .style_count = 2,
    .trap_count = 4,
};
