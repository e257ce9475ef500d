#include "grid/games/race/styles/centreline/scale.h"

enum {
    USUAL_STRIDE = 4 * UNIT,
    TIGHT_STRIDE = USUAL_STRIDE * 13 / 16, /* below this, a road is little more than a line */
    TINY_STRIDE = UNIT * 3 / 2,
    THINNEST = UNIT * 3 / 4, /* covers every square that the curve passes through */
    WIDEST = 16 * UNIT,
};

/* `value` times (size / usual) to the power 3/4: a large grid has larger features, and more. */
static int grown(int value, int size, int usual)
{
    const int64_t ratio = (int64_t)size * 1024 / usual;
    return scaled(value, race_isqrt(ratio * race_isqrt(ratio * 1024)), 1024);
}

/* A road can follow a narrow grid in wide, shallow bends. */
int race_scale_usual_stride(GridSize size)
{
    const int side = MIN(race_isqrt((int64_t)size.rows * size.cols), 2 * MIN(size.rows, size.cols));
    return MAX(grown(USUAL_STRIDE, side, USUAL_SIDE), TINY_STRIDE);
}

int race_scale_fine_stride(GridSize size)
{
    return MAX(grown(TIGHT_STRIDE, race_style_side(size), USUAL_SIDE), TINY_STRIDE);
}

static int min_stride(GridSize size)
{
    const int fine = race_scale_fine_stride(size);
    return MAX(fine * 5 / 8, MIN(fine, TIGHT_STRIDE));
}

static Gauge gauge_for(int stride)
{
    const int radius = stride <= USUAL_STRIDE
                           ? stride * 7 / 16
                           : MIN(grown(USUAL_STRIDE * 7 / 16, stride, USUAL_STRIDE), WIDEST);
    return (Gauge){.stride = stride,
                   .thin = MAX(radius * 5 / 8, clamped(radius * 7 / 8, THINNEST, UNIT + UNIT / 8)),
                   .thick = MAX(radius * 11 / 8, UNIT + UNIT / 8),
                   .verge = MAX(stride * 3 / 2 - 2 * radius, UNIT * 5 / 4),
                   .samples = 4 + stride / UNIT / 2};
}

/* About the longest centreline that fits the grid. */
static int capacity_of(GridSize size, int stride)
{
    return scaled(size.rows * size.cols, UNIT * UNIT * 4 / 7, stride);
}

/* A racer's speed on a winding road goes with the root of the size of its bends. */
static int speed_on(const Recipe *recipe, int stride)
{
    const int free_speed =
        race_isqrt((int64_t)stride * UNIT) * (race_is_car(recipe->rules) ? 31 : 33) / 16;
    return MIN(free_speed, race_style_cap(recipe) * UNIT * 17 / 16);
}

/* A short race is all speeding up, and may cut across squares, so it goes further than it seems. */
static int length_for(const Recipe *recipe, int steps, int stride)
{
    const int speed = speed_on(recipe, stride), gears = speed / UNIT;
    const int length = scaled(race_style_run(steps, gears), speed, gears);
    return steps < 3 * gears ? length * 5 / 4 : length;
}

static int steps_for(const Recipe *recipe, int length, int stride)
{
    const int speed = speed_on(recipe, stride);
    return length / speed + speed / UNIT / 2 + 1;
}

static int max_points(GridSize size)
{
    const int stride = min_stride(size);
    return capacity_of(size, stride) / stride * 3 / 2 + 8;
}

StyleLimits race_scale_limits(const Recipe *recipe, int min_steps)
{
    const int stride = min_stride(recipe->size);
    const int max_steps = steps_for(recipe, capacity_of(recipe->size, stride), stride);
    return race_style_limits(recipe,
                             sizeof(Centreline) + (size_t)max_points(recipe->size) * sizeof(Disc),
                             0, (Range){(uint64_t)min_steps, (uint64_t)max_steps * 3 / 2 + 4});
}

/* A centreline that must be long is drawn finer, and so is one that would be too short to bend. */
static int stride_for(const Recipe *recipe, int steps, int stride, int points)
{
    const int min = min_stride(recipe->size);
    while (stride > min &&
           length_for(recipe, steps, stride) > capacity_of(recipe->size, stride) * 4 / 5)
        stride = MAX(stride * 15 / 16, min);
    while (stride > MIN(min, TIGHT_STRIDE) && length_for(recipe, steps, stride) < points * stride)
        stride = stride * 15 / 16;
    return stride;
}

int race_scale_begin(GenContext *context, int usual_share, int stride, int points)
{
    const Recipe *recipe = context->recipe;
    int length = scaled(capacity_of(recipe->size, stride), usual_share, 100);
    const int usual_steps = steps_for(recipe, length, stride);
    const int steps = race_style_aim(recipe, usual_steps);
    if (steps != usual_steps) {
        stride = stride_for(recipe, steps, stride, points);
        length = length_for(recipe, steps, stride);
    }
    *(Centreline *)context->plan = (Centreline){
        .size = recipe->size, .gauge = gauge_for(stride), .capacity = max_points(recipe->size)};
    return length;
}

int race_scale_shortfall(GenContext *context, const Solution *now)
{
    const int steps = (int)now->answer.costs[0];
    const int missing = race_style_aim(context->recipe, steps) - steps;
    if (!missing)
        return 0;
    /* Short of a whole step or beyond it, by chance, so that the answer is not passed for ever. */
    const int tenths = missing * 10 + random_between(&context->random, -6, 6);
    return scaled(race_centreline_length(context->plan), tenths, 10 * steps);
}
