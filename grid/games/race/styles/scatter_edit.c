#include "grid/games/race/styles/scatter_edit.h"

enum { REFILL_THROWS = 24 };

static void remove_blob(Scatter *scatter, int blob)
{
    int kept = 0;
    for (int i = 0; i < scatter->count; i++)
        if (scatter->lobes[i].blob != blob)
            scatter->lobes[kept++] = scatter->lobes[i];
    scatter->count = kept;
}

/* The first new blob is tried on the spot itself. */
static void replace_blob(Scatter *scatter, FixedPoint spot, Random *random)
{
    const Lobe old = *race_scatter_nearest(scatter, spot);
    remove_blob(scatter, old.blob);
    if (!scatter->terrain.blobs_are_road)
        race_scatter_throw(scatter, spot, random);
    for (int i = 0; i < REFILL_THROWS; i++) {
        const int distance = random_between(random, 0, 2 * scatter->terrain.large);
        const FixedPoint at = point_add(old.disc.at, race_random_vector(random, distance));
        race_scatter_throw(scatter, square_centre(race_point_square(at, scatter->size)), random);
    }
}

/* Shifts a whole blob, and lets each lobe shrink to fit or swell a little. */
static void nudge_blob(Scatter *scatter, FixedPoint spot, Random *random)
{
    const Terrain terrain = scatter->terrain;
    const int blob = race_scatter_nearest(scatter, spot)->blob;
    const FixedPoint shift =
        race_random_vector(random, random_between(random, UNIT / 3, UNIT + terrain.small / 2));
    const int swell = random_between(random, -terrain.small / 4, terrain.small / 2);
    for (int i = 0; i < scatter->count; i++) {
        if (scatter->lobes[i].blob != blob)
            continue;
        Disc disc = scatter->lobes[i].disc;
        disc = (Disc){point_add(disc.at, shift),
                      clamped(disc.radius + swell, terrain.small, terrain.large)};
        if (race_scatter_squeeze_in(scatter, &disc, blob, terrain.near))
            scatter->lobes[i].disc = disc;
    }
}

/* Puts a gate on the road: on the nearest island, or where a rock was. */
static void move_gate(Scatter *scatter, Gate *gate, FixedPoint to)
{
    gate->at = square_centre(race_point_square(to, scatter->size));
    const Lobe lobe = *race_scatter_nearest(scatter, gate->at);
    const int inside = MAX(lobe.disc.radius - UNIT, 0);
    if (!scatter->terrain.blobs_are_road) {
        if (points_are_within(lobe.disc.at, gate->at, lobe.disc.radius + UNIT))
            remove_blob(scatter, lobe.blob);
    } else if (!points_are_within(lobe.disc.at, gate->at, inside)) {
        gate->at = point_add(
            lobe.disc.at, race_point_stretched(point_difference(lobe.disc.at, gate->at), inside));
    }
}

/* Back along the path by `excess` steps, or if that is negative, on past its end. */
static void slide_finish(Scatter *scatter, RacePath path, int excess, Random *random)
{
    const size_t last = path.count - 1 - (size_t)MAX(excess, 0);
    const FixedPoint end = square_centre(path.squares[last]);
    const FixedPoint move = point_difference(square_centre(path.squares[last - 1]), end);
    const int eighths = 8 * MAX(-excess, 0) + random_between(random, -5, 3);
    move_gate(scatter, &scatter->finish, point_add(end, point_scaled(move, eighths, 8)));
}

static void jog_gate(Scatter *scatter, Random *random)
{
    Gate *gate = one_in(random, 2) ? &scatter->start : &scatter->finish;
    const FixedPoint shift =
        race_random_vector(random, random_between(random, UNIT, UNIT + scatter->terrain.large));
    move_gate(scatter, gate, point_add(gate->at, shift));
}

void race_scatter_edit(GenContext *context, const Solution *now)
{
    Scatter *scatter = context->plan;
    Random *random = &context->random;
    const RacePath path = race_style_path(context, now);
    const int excess = race_style_excess(context->recipe, path);
    const FixedPoint spot = race_style_spot_on(path, random);
    if (excess > 0 || (excess && one_in(random, 4)))
        slide_finish(scatter, path, excess, random);
    else if (excess && one_in(random, 3))
        jog_gate(scatter, random);
    else if (one_in(random, 2))
        replace_blob(scatter, spot, random);
    else
        nudge_blob(scatter, spot, random);
}
