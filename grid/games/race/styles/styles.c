#include "grid/games/race/styles/common.h"
#include "grid/games/race/styles/trap_distance.h"

static const Style *const styles[] = {&race_road_style, &race_circuit_style, &race_maze_style,
                                      &race_field_style, &race_islands_style};

const Generator race_generator = {
    .default_size = {20, 30},
    .styles = styles,
    .style_count = LENGTH(styles),
    .first_mistakes = 7,
    .trap_distance = race_trap_distance,
};
