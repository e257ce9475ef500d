/* The line that a road or a circuit follows: a string of evenly spaced beads, each as wide as the
 * road is there, which never bends too sharply and never comes near itself. */
#ifndef GRID_GAMES_RACE_STYLES_CENTRELINE_CENTRELINE_H
#define GRID_GAMES_RACE_STYLES_CENTRELINE_CENTRELINE_H

#include "grid/games/race/styles/cuts.h"

/* The sharpest bend at one bead, as an angle. */
enum { SHARPEST_TURN = 11 };

/* What lies within `radius` of a rectangle, which may be a line or a point. */
typedef struct {
    Point low, high;
    int radius;
} Hill;

enum { MAX_HILLS = 2 };

/* The scale that a course is drawn at, in units. */
typedef struct {
    int stride;      /* from one bead to the next */
    int thin, thick; /* the least and the greatest radius of a bead */
    int verge;       /* the least off-road between two stretches */
    int samples;     /* points of the smooth curve to each bead */
} Gauge;

typedef struct {
    Damage damage;
    GridSize size;
    Gauge gauge;
    bool closed;
    Hill hills[MAX_HILLS]; /* that no bead may stand on */
    int head, tail; /* samples that are left unpaved before the start, and after the finish */
    int count, room;
    Disc beads[];
} Course;

int course_length(const Course *course);

/* Indices run round, whether the course is closed or not. */
static inline Disc *course_bead(Course *course, int index)
{
    return &course->beads[(index + course->count) % course->count];
}

/* Whether a bead lies on the grid, bends gently, and keeps clear of all that are not beside it. */
bool course_bead_fits(const Course *course, int index);

/* The last of these alone. The bead may be the one just past the end of an open course. */
bool course_keeps_clear(const Course *course, int index);

/* How fast a racer could arrive at a bead: the squares that he gains along a row or a column over
 * the last RUN_UP squares of the course before it. */
enum { RUN_UP = 25 };
int course_run_up(Course *course, int index);

/* A radius near that of a neighbour. */
int course_next_radius(const Course *course, int radius, Random *random);

/* How far inside the outermost squares' centres the middle of a bead must lie. */
static inline int course_margin(const Course *course, int radius)
{
    return MIN(course->size.rows, course->size.cols) >= FRAMED_SIDE ? radius : radius - UNIT;
}

void course_reverse(Course *course);

/* Makes another bead of a closed course its first. */
void course_rotate(Course *course, int first);

/* The corners of the least rectangle around some beads and their margins. */
typedef struct {
    Point low, high;
} Extent;

static inline Extent extent_with(Extent extent, const Course *course, Disc bead)
{
    const int margin = course_margin(course, bead.radius);
    return (Extent){
        {MIN(extent.low.row, bead.at.row - margin), MIN(extent.low.col, bead.at.col - margin)},
        {MAX(extent.high.row, bead.at.row + margin), MAX(extent.high.col, bead.at.col + margin)}};
}

Extent course_extent(const Course *course);

/* Moves the course to the middle of the grid. */
void course_centre(Course *course);

#endif
