#include "grid/draw/label_placer.h"

enum { GRAINS_PER_RADIUS = 2, GRAINS_PER_BUCKET = 8 };

struct Claim {
    Blot blot;
    Claim *next;
};

/* Rows and columns of grains, or of buckets; both ends are included. */
typedef struct {
    int top, left, bottom, right;
} Span;

static size_t bucket_index(const Room *room, int row, int col)
{
    return (size_t)row * (size_t)(room->cols / GRAINS_PER_BUCKET + 1) + (size_t)col;
}

static size_t grain_index(const Room *room, int row, int col)
{
    return (size_t)row * (size_t)room->cols + (size_t)col;
}

bool room_create(Room *room, Box field, double radius, Arena *arena)
{
    *room = (Room){.arena = arena, .field = field, .grain = radius / GRAINS_PER_RADIUS};
    room->rows = (int)(field.bottom / room->grain) + 1;
    room->cols = (int)(field.right / room->grain) + 1;
    room->lined = arena_zeroed(arena, (size_t)room->rows, (size_t)room->cols);
    size_t buckets = bucket_index(room, room->rows / GRAINS_PER_BUCKET + 1, 0);
    room->buckets = arena_zeroed(arena, buckets, sizeof(Claim *));
    return room->lined && room->buckets;
}

static int grain_at(const Room *room, double position, int count)
{
    return (int)clamp(position / room->grain, 0, count - 1);
}

static Span span_of(const Room *room, Blot blot, int grains)
{
    Box box = box_grown(blot.core, blot.radius);
    return (Span){grain_at(room, box.top, room->rows) / grains,
                  grain_at(room, box.left, room->cols) / grains,
                  grain_at(room, box.bottom, room->rows) / grains,
                  grain_at(room, box.right, room->cols) / grains};
}

void room_claim(Room *room, Blot blot)
{
    Span span = span_of(room, blot, GRAINS_PER_BUCKET);
    for (int row = span.top; row <= span.bottom; row++) {
        for (int col = span.left; col <= span.right; col++) {
            Claim *claim = arena_alloc(room->arena, 1, sizeof *claim);
            if (!claim) {
                room->failed = true;
                return;
            }
            Claim **bucket = &room->buckets[bucket_index(room, row, col)];
            *claim = (Claim){blot, *bucket};
            *bucket = claim;
        }
    }
}

void room_add_line(Room *room, Point from, Point to)
{
    int pieces = (int)(2 * distance_between(from, to) / room->grain) + 1;
    for (int i = 0; i <= pieces; i++) {
        Point point = point_between(from, to, (double)i / pieces);
        int row = grain_at(room, point.y, room->rows), col = grain_at(room, point.x, room->cols);
        room->lined[grain_index(room, row, col)] = 1;
    }
}

static const Claim *claim_against(const Room *room, Blot blot)
{
    Span span = span_of(room, blot, GRAINS_PER_BUCKET);
    for (int row = span.top; row <= span.bottom; row++)
        for (int col = span.left; col <= span.right; col++)
            for (const Claim *claim = room->buckets[bucket_index(room, row, col)]; claim;
                 claim = claim->next)
                if (boxes_within(blot.core, claim->blot.core, blot.radius + claim->blot.radius))
                    return claim;
    return NULL;
}

bool room_is_free(const Room *room, Blot blot)
{
    return !claim_against(room, blot);
}

double room_taken_at(const Room *room, Point point)
{
    const Claim *claim = claim_against(room, blot_disc(point, 0));
    return claim ? claim->blot.radius : 0;
}

static int lined_grains(const Room *room, Blot blot)
{
    Span span = span_of(room, blot, 1);
    int count = 0;
    for (int row = span.top; row <= span.bottom; row++) {
        for (int col = span.left; col <= span.right; col++) {
            Point centre = {(col + 0.5) * room->grain, (row + 0.5) * room->grain};
            count += room->lined[grain_index(room, row, col)] &&
                     boxes_within(blot.core, box_around(centre, 0, 0), blot.radius * 1.1);
        }
    }
    return count;
}

bool room_has_line(const Room *room, Blot blot)
{
    return lined_grains(room, blot) > 0;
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

static Blot moved(Blot blot, Point direction, double distance)
{
    Point centre = point_moved(box_centre(blot.core), direction, distance);
    return (Blot){box_around(centre, box_width(blot.core), box_height(blot.core)), blot.radius};
}

/* A place costs its distance in radii, a little for each grain of line that it hides, and a trifle
 * for each that it comes near. One that still holds its own place is as good as there. */
static double cost_of(const Room *room, Blot place, double distance)
{
    if (distance < 1)
        return distance;
    Blot around = {place.core, 1.8 * place.radius};
    return distance + 0.22 * lined_grains(room, place) + 0.01 * lined_grains(room, around);
}

bool room_settle(Room *room, Blot *blot, double reach)
{
    static const double rings[] = {0, 0.35, 0.7, 1.1, 1.6, 2.17, 2.5, 3, 3.6, 4.3, 5.2, 6.4, 8, 10};
    enum { DIRECTIONS = 16 };
    Blot best = *blot;
    double least = 0;
    bool found = false;
    for (size_t ring = 0; ring < LENGTH(rings) && rings[ring] <= reach; ring++) {
        if (found && rings[ring] >= least)
            break;
        for (size_t i = 0; i < (ring ? DIRECTIONS : 1); i++) {
            Blot place = moved(*blot, compass(i), rings[ring] * blot->radius);
            if (!box_holds(room->field, box_grown(place.core, place.radius)) ||
                !room_is_free(room, place))
                continue;
            double cost = cost_of(room, place, rings[ring]);
            if (!found || cost < least) {
                best = place;
                least = cost;
                found = true;
            }
        }
    }
    if (found)
        room_claim(room, *blot = best);
    return found;
}
