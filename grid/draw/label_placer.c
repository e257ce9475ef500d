/* Two coarse grids lie over the picture. The finer one remembers which grains a line crosses; the
 * other keeps a list of the claimed footprints for each bucket of grains, so that a test for
 * overlap looks only at neighbours. A label tries rings of places around its own, and takes the
 * cheapest. */
#include "grid/draw/label_placer.h"

enum { GRAINS_PER_RADIUS = 2, GRAINS_PER_BUCKET = 8 };

struct Reservation {
    Footprint footprint;
    Reservation *next;
};

/* Rows and columns of grains, or of buckets; both ends are included. */
typedef struct {
    int top, left, bottom, right;
} GrainRange;

static size_t bucket_index(const LabelPlacer *placer, int row, int col)
{
    return (size_t)row * (size_t)(placer->cols / GRAINS_PER_BUCKET + 1) + (size_t)col;
}

static size_t grain_index(const LabelPlacer *placer, int row, int col)
{
    return (size_t)row * (size_t)placer->cols + (size_t)col;
}

bool placer_create(LabelPlacer *placer, Rect field, double radius, Arena *arena)
{
    *placer = (LabelPlacer){.arena = arena, .field = field, .grain = radius / GRAINS_PER_RADIUS};
    placer->rows = (int)(field.bottom / placer->grain) + 1;
    placer->cols = (int)(field.right / placer->grain) + 1;
    placer->lined = arena_zeroed(arena, (size_t)placer->rows, (size_t)placer->cols);
    size_t buckets = bucket_index(placer, placer->rows / GRAINS_PER_BUCKET + 1, 0);
    placer->buckets = arena_zeroed(arena, buckets, sizeof(Reservation *));
    return placer->lined && placer->buckets;
}

static int grain_at(const LabelPlacer *placer, double position, int count)
{
    return (int)clamp(position / placer->grain, 0, count - 1);
}

static GrainRange span_of(const LabelPlacer *placer, Footprint footprint, int grains)
{
    Rect box = rect_grown(footprint.core, footprint.radius);
    return (GrainRange){grain_at(placer, box.top, placer->rows) / grains,
                        grain_at(placer, box.left, placer->cols) / grains,
                        grain_at(placer, box.bottom, placer->rows) / grains,
                        grain_at(placer, box.right, placer->cols) / grains};
}

void placer_claim(LabelPlacer *placer, Footprint footprint)
{
    GrainRange span = span_of(placer, footprint, GRAINS_PER_BUCKET);
    for (int row = span.top; row <= span.bottom; row++) {
        for (int col = span.left; col <= span.right; col++) {
            Reservation *claim = arena_alloc(placer->arena, 1, sizeof *claim);
            if (!claim) {
                placer->failed = true;
                return;
            }
            Reservation **bucket = &placer->buckets[bucket_index(placer, row, col)];
            *claim = (Reservation){footprint, *bucket};
            *bucket = claim;
        }
    }
}

void placer_add_line(LabelPlacer *placer, Point from, Point to)
{
    int pieces = (int)(2 * distance_between(from, to) / placer->grain) + 1;
    for (int i = 0; i <= pieces; i++) {
        Point point = point_between(from, to, (double)i / pieces);
        int row = grain_at(placer, point.y, placer->rows),
            col = grain_at(placer, point.x, placer->cols);
        placer->lined[grain_index(placer, row, col)] = 1;
    }
}

static const Reservation *claim_against(const LabelPlacer *placer, Footprint footprint)
{
    GrainRange span = span_of(placer, footprint, GRAINS_PER_BUCKET);
    for (int row = span.top; row <= span.bottom; row++)
        for (int col = span.left; col <= span.right; col++)
            for (const Reservation *claim = placer->buckets[bucket_index(placer, row, col)]; claim;
                 claim = claim->next)
                if (rects_within(footprint.core, claim->footprint.core,
                                 footprint.radius + claim->footprint.radius))
                    return claim;
    return NULL;
}

bool placer_is_free(const LabelPlacer *placer, Footprint footprint)
{
    return !claim_against(placer, footprint);
}

double placer_taken_at(const LabelPlacer *placer, Point point)
{
    const Reservation *claim = claim_against(placer, footprint_disc(point, 0));
    return claim ? claim->footprint.radius : 0;
}

static int lined_grains(const LabelPlacer *placer, Footprint footprint)
{
    GrainRange span = span_of(placer, footprint, 1);
    int count = 0;
    for (int row = span.top; row <= span.bottom; row++) {
        for (int col = span.left; col <= span.right; col++) {
            Point centre = {(col + 0.5) * placer->grain, (row + 0.5) * placer->grain};
            count +=
                placer->lined[grain_index(placer, row, col)] &&
                rects_within(footprint.core, rect_around(centre, 0, 0), footprint.radius * 1.1);
        }
    }
    return count;
}

bool placer_has_line(const LabelPlacer *placer, Footprint footprint)
{
    return lined_grains(placer, footprint) > 0;
}

/* The diagonals come first, since the corners of a square are where a picture is emptiest. */
static Point compass(size_t index)
{
    static const Point quadrant[] = {
        {0.70710678, -0.70710678}, {1, 0}, {0.92387953, -0.38268343}, {0.38268343, -0.92387953}};
    Point direction = quadrant[index / 4];
    for (size_t turn = 0; turn < index % 4; turn++)
        direction = point_turned(direction);
    return direction;
}

static Footprint moved(Footprint footprint, Point direction, double distance)
{
    Point centre = point_moved(rect_centre(footprint.core), direction, distance);
    return (Footprint){rect_around(centre, rect_width(footprint.core), rect_height(footprint.core)),
                       footprint.radius};
}

/* A place costs its distance in radii, a little for each grain of line that it hides, and a trifle
 * for each that it comes near. One that still holds its own place is as good as there. */
static double cost_of(const LabelPlacer *placer, Footprint place, double distance)
{
    if (distance < 1)
        return distance;
    Footprint around = {place.core, 1.8 * place.radius};
    return distance + 0.22 * lined_grains(placer, place) + 0.01 * lined_grains(placer, around);
}

bool placer_settle(LabelPlacer *placer, Footprint *footprint, double reach)
{
    static const double rings[] = {0, 0.35, 0.7, 1.1, 1.6, 2.17, 2.5, 3, 3.6, 4.3, 5.2, 6.4, 8, 10};
    enum { DIRECTIONS = 16 };
    Footprint best = *footprint;
    double min = 0;
    bool found = false;
    for (size_t ring = 0; ring < LENGTH(rings) && rings[ring] <= reach; ring++) {
        if (found && rings[ring] >= min)
            break;
        for (size_t i = 0; i < (ring ? DIRECTIONS : 1); i++) {
            Footprint place = moved(*footprint, compass(i), rings[ring] * footprint->radius);
            if (!rect_holds(placer->field, rect_grown(place.core, place.radius)) ||
                !placer_is_free(placer, place))
                continue;
            double cost = cost_of(placer, place, rings[ring]);
            if (!found || cost < min) {
                best = place;
                min = cost;
                found = true;
            }
        }
    }
    if (found)
        placer_claim(placer, *footprint = best);
    return found;
}
