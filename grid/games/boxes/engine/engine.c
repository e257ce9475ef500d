#include "grid/games/boxes/engine/engine.h"

#include "grid/games/boxes/engine/best_path.h"

typedef struct {
    Floor floor;
    Walks walks;
    Pushes pushes;
} Engine;

static bool start(Engine *engine, const Grid *grid, bool count, Arena *arena)
{
    return boxes_floor_create(&engine->floor, grid, arena) &&
           boxes_walks_create(&engine->walks, &engine->floor, count, arena) &&
           boxes_pushes_create(&engine->pushes, &engine->floor,
                               boxes_walks_first_sides(&engine->walks), arena);
}

static bool describe(Engine *engine, SolveOptions options, Arena *arena, Solution *solution)
{
    Routes routes;
    if (!boxes_routes_find(&routes, &engine->pushes, &engine->walks, arena))
        return false;
    solution->answer.solvable = true;
    solution->answer.costs[BOXES_PUSHES] = (uint64_t)engine->pushes.count;
    solution->answer.costs[BOXES_WALKS] = routes.start.walks;
    if (options.count)
        solution->count = routes.start.ways;
    if (options.path)
        solution->path = boxes_best_path(&routes, &engine->pushes, &engine->walks, arena);
    return !options.path || solution->path;
}

bool boxes_solve_tuned(const Puzzle *puzzle, SolveOptions options, bool always_fence, Arena *arena,
                       Solution *solution)
{
    Engine engine;
    *solution = (Solution){0};
    if (!start(&engine, &puzzle->grid, options.count, arena))
        return false;
    if (always_fence)
        engine.walks.unfenced_spots = 0;
    if (engine.floor.box == engine.floor.target) {
        *solution = (Solution){{.solvable = true}, options.path ? "" : NULL, options.count};
        return true;
    }
    while (engine.pushes.width) {
        boxes_pushes_advance(&engine.pushes);
        if (engine.pushes.marks[engine.floor.target].arrivals)
            return describe(&engine, options, arena, solution);
    }
    return true;
}

bool boxes_solve(const Puzzle *puzzle, SolveOptions options, Arena *arena, Solution *solution)
{
    return boxes_solve_tuned(puzzle, options, false, arena, solution);
}

bool boxes_distances(const Puzzle *puzzle, Arena *arena, int32_t *distances)
{
    const Grid *grid = &puzzle->grid;
    Engine engine;
    if (!start(&engine, grid, false, arena))
        return false;
    for (size_t i = 0; i < grid_area(grid); i++)
        distances[i] = DISTANCE_UNREACHED;
    for (Pushes *pushes = &engine.pushes; pushes->width; boxes_pushes_advance(pushes))
        for (size_t i = 0; i < pushes->width; i++) {
            const size_t index = grid_index(grid, floor_square(&engine.floor, pushes->layer[i]));
            if (distances[index] == DISTANCE_UNREACHED)
                distances[index] = pushes->count;
        }
    return true;
}
