#include "tools/pick/distinct.h"

#include <stdlib.h>
#include <string.h>

#include "grid/model/parameter.h"

/* A symmetry is any sum of these. */
enum { FLIP_ROWS = 1, FLIP_COLS = 2, TRANSPOSE = 4, SYMMETRIES = 8 };

/* The least image of a grid that is no taller than it is wide. Shapes are compared whole, so a
 * clash of hashes never drops a puzzle. */
struct CanonicalGrid {
    uint64_t hash;
    const Game *game;
    Rules rules;
    int cols;
    size_t area;
    char squares[];
};

static void transform(const Grid *grid, unsigned symmetry, char *out)
{
    const bool transposed = symmetry & TRANSPOSE;
    const int rows = transposed ? grid->cols : grid->rows;
    const int cols = transposed ? grid->rows : grid->cols;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            const int r = symmetry & FLIP_ROWS ? rows - 1 - row : row;
            const int c = symmetry & FLIP_COLS ? cols - 1 - col : col;
            *out++ = grid_at(grid, transposed ? (Square){c, r} : (Square){r, c});
        }
    }
}

static bool find_min_image(const Grid *grid, char *min)
{
    const size_t area = grid_area(grid);
    char *image = malloc(area);
    if (!image)
        return false;
    memset(min, 0xff, area);
    for (unsigned symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        if (symmetry & TRANSPOSE ? grid->cols > grid->rows : grid->rows > grid->cols)
            continue;
        transform(grid, symmetry, image);
        if (memcmp(image, min, area) < 0)
            memcpy(min, image, area);
    }
    free(image);
    return true;
}

/* FNV-1a, with its good upper half folded into the half that picks a slot. */
static uint64_t hash_bytes(const char *bytes, size_t size)
{
    uint64_t hash = UINT64_C(14695981039346656037);
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ (unsigned char)bytes[i]) * UINT64_C(1099511628211);
    return hash ^ hash >> 32;
}

static CanonicalGrid *shape_of(const Puzzle *puzzle)
{
    const Grid *grid = &puzzle->grid;
    CanonicalGrid *shape = malloc(sizeof *shape + grid_area(grid));
    if (!shape || !find_min_image(grid, shape->squares)) {
        free(shape);
        return NULL;
    }
    shape->game = puzzle->game;
    shape->rules = puzzle->rules;
    shape->cols = MAX(grid->rows, grid->cols);
    shape->area = grid_area(grid);
    shape->hash = hash_bytes(shape->squares, shape->area);
    return shape;
}

static bool shape_equal(const CanonicalGrid *a, const CanonicalGrid *b)
{
    return a->hash == b->hash && a->game == b->game && rules_equal(a->rules, b->rules) &&
           a->cols == b->cols && a->area == b->area && memcmp(a->squares, b->squares, a->area) == 0;
}

/* The slot that holds this shape, or the empty one where it belongs. */
static CanonicalGrid **slot_for(const Distinct *seen, const CanonicalGrid *shape)
{
    size_t at = (size_t)(shape->hash % seen->capacity);
    while (seen->slots[at] && !shape_equal(seen->slots[at], shape))
        at = (at + 1) % seen->capacity;
    return &seen->slots[at];
}

static bool grow(Distinct *seen)
{
    Distinct larger = {.count = seen->count, .capacity = MAX(2 * seen->capacity, 64)};
    larger.slots = calloc(larger.capacity, sizeof(CanonicalGrid *));
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < seen->capacity; i++)
        if (seen->slots[i])
            *slot_for(&larger, seen->slots[i]) = seen->slots[i];
    free(seen->slots);
    *seen = larger;
    return true;
}

bool distinct_add(Distinct *seen, const Puzzle *puzzle, bool *fresh, Error *error)
{
    CanonicalGrid *shape = seen->count < seen->capacity / 2 || grow(seen) ? shape_of(puzzle) : NULL;
    if (!shape)
        return FAIL_MEMORY(error);
    CanonicalGrid **slot = slot_for(seen, shape);
    *fresh = *slot == NULL;
    if (*fresh) {
        *slot = shape;
        seen->count++;
    } else {
        free(shape);
    }
    return true;
}

void distinct_free(Distinct *seen)
{
    for (size_t i = 0; i < seen->capacity; i++)
        free(seen->slots[i]);
    free(seen->slots);
}
