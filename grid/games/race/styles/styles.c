#include "grid/games/race/styles/common.h"
#include "grid/games/race/styles/traps.h"

static const Style *const styles[] = {&road_style, &circuit_style, &maze_style, &field_style,
                                      &islands_style};

const Generator race_generator = {
    .default_size = {20, 30},
    .styles = styles,
    .style_count = LENGTH(styles),
    .first_mistakes = 7,
    .trap_distance = trap_distance,
};
