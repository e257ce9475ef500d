/* One search over (box, side of the walker), with a switch for each typical mistake. */
#include "grid/games/boxes/engine/walks.h"
#include "grid/model/mistake.h"

#include <string.h>

enum { FEWEST_MOVES, FIRST_FOUND, BOX_SQUARE_ONLY, THROUGH_BOX };

/* The orders in which pushes are tried: all there are, and each beside its reverse. */
static const char ORDERS[][DIRECTIONS + 1] = {
    "nswe", "ewsn", "nesw", "wsen", "snew", "wens", "nsew", "wesn", "snwe", "ewns", "nwse", "eswn",
    "news", "swen", "nwes", "sewn", "senw", "wnes", "swne", "enws", "wnse", "esnw", "wsne", "ensw",
};

/* Which position a search takes up next. */
typedef enum {
    RANK_RIGHTLY,     /* by pushes, then walks */
    RANK_AS_FOUND,    /* by pushes, then first come, first served */
    RANK_MOVES_LUCKY, /* by pushes + walks, then the fewest pushes */
    RANK_MOVES_UNLUCKY,
} Ranking;

typedef struct {
    Ranking ranking;
    const char *order;
    bool forgets_side, walks_through_box;
} Switches;

/* Unless nothing has moved yet, the box has just been pushed in the direction `side`. */
typedef struct {
    uint64_t rank[2], walks;
    uint32_t pushes;
    Spot box;
    Direction side;
} MistakeState;

typedef struct {
    Switches switches;
    Arena *arena;
    Floor floor;
    Walks walks;
    uint8_t *visited; /* Directions, for each spot */
    MistakeState *heap;
    size_t count, capacity;
    uint64_t found; /* positions so far */
} MistakeSearch;

static bool precedes(const MistakeState *a, const MistakeState *b)
{
    return a->rank[0] != b->rank[0] ? a->rank[0] < b->rank[0] : a->rank[1] < b->rank[1];
}

static bool heap_add(MistakeSearch *search, MistakeState position)
{
    if (search->count == search->capacity) {
        search->capacity = 2 * search->capacity + 64;
        search->heap = arena_grow(search->arena, search->heap, search->count, search->capacity,
                                  sizeof position);
        if (!search->heap)
            return false;
    }
    size_t at = search->count++;
    for (; at > 0 && precedes(&position, &search->heap[(at - 1) / 2]); at = (at - 1) / 2)
        search->heap[at] = search->heap[(at - 1) / 2];
    search->heap[at] = position;
    return true;
}

static MistakeState heap_take(MistakeSearch *search)
{
    MistakeState *heap = search->heap;
    const MistakeState first = heap[0], last = heap[--search->count];
    size_t at = 0;
    for (size_t child = 1; child < search->count; at = child, child = 2 * at + 1) {
        child += child + 1 < search->count && precedes(&heap[child + 1], &heap[child]);
        if (!precedes(&heap[child], &last))
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return first;
}

static MistakeState ranked(MistakeSearch *search, MistakeState position)
{
    const uint64_t pushes = position.pushes, walks = position.walks;
    const uint64_t ranks[][2] = {
        [RANK_RIGHTLY] = {pushes, walks},
        [RANK_AS_FOUND] = {pushes, search->found++},
        [RANK_MOVES_LUCKY] = {pushes + walks, pushes},
        [RANK_MOVES_UNLUCKY] = {pushes + walks, walks},
    };
    memcpy(position.rank, ranks[search->switches.ranking], sizeof position.rank);
    return position;
}

/* The marks that say that a position need not be taken up again. */
static Directions marks_of(const MistakeSearch *search, Direction side)
{
    return search->switches.forgets_side ? ALL_DIRECTIONS : only(side);
}

static Direction direction_named(char letter)
{
    return letter == 'n' ? NORTH : letter == 's' ? SOUTH : letter == 'w' ? WEST : EAST;
}

static uint32_t walks_before(MistakeSearch *search, MistakeState from, Direction push)
{
    const Floor *floor = &search->floor;
    if (from.pushes && from.side == push)
        return 0;
    if (from.pushes && walks_turn_is_open(floor, from.box, from.side, push))
        return 2;
    const Spot walker = from.pushes ? floor_behind(floor, from.box, from.side) : floor->walker;
    const Spot obstacle = search->switches.walks_through_box ? NO_BOX : from.box;
    const Spot behind = floor_behind(floor, from.box, push);
    return boxes_walks_measure(&search->walks, obstacle, walker, behind, UINT64_MAX).length;
}

/* Makes every push from `sides`, each after the shortest walk to it. */
static bool expand(MistakeSearch *search, MistakeState from, Directions sides)
{
    const Floor *floor = &search->floor;
    if (sides && search->switches.walks_through_box)
        sides = ALL_DIRECTIONS;
    for (const char *letter = search->switches.order; *letter; letter++) {
        const Direction push = direction_named(*letter);
        const Spot to = from.box + floor->steps[push];
        if (!(sides & only(push)) || floor->walls[floor_behind(floor, from.box, push)] ||
            floor->walls[to] || search->visited[to] & only(push))
            continue;
        const uint64_t walks = from.walks + walks_before(search, from, push);
        const MistakeState next = {
            .walks = walks, .pushes = from.pushes + 1, .box = to, .side = push};
        if (!heap_add(search, ranked(search, next)))
            return false;
    }
    return true;
}

static bool run(MistakeSearch *search, Answer *answer)
{
    const Floor *floor = &search->floor;
    *answer = (Answer){.solvable = floor->box == floor->target};
    if (answer->solvable)
        return true;
    if (search->switches.forgets_side)
        search->visited[floor->box] = ALL_DIRECTIONS;
    if (!expand(search, (MistakeState){.box = floor->box}, boxes_walks_first_sides(&search->walks)))
        return false;
    while (search->count) {
        const MistakeState at = heap_take(search);
        if (at.box == floor->target) {
            *answer = (Answer){true, {[BOXES_PUSHES] = at.pushes, [BOXES_WALKS] = at.walks}};
            break;
        }
        if (search->visited[at.box] & only(at.side))
            continue;
        search->visited[at.box] |= (uint8_t)marks_of(search, at.side);
        if (!expand(search, at, floor_sides(floor, at.box, at.side)))
            return false;
    }
    return true;
}

static const Mistake MISTAKES[] = {
    /* Its two orders are the luckiest and the unluckiest choice among paths of fewest moves. */
    [FEWEST_MOVES] = {.name = "fewest-moves",
                      .sentence = "minimises pushes + walks, not pushes first",
                      .orders = 2,
                      .sign = SIGN_WORSE,
                      .has_trap = true},
    [FIRST_FOUND] = {.name = "first-found",
                     .sentence = "keeps the first route with fewest pushes that it finds, "
                                 "though another has fewer walks",
                     .orders = LENGTH(ORDERS),
                     .sign = SIGN_ANY_COST,
                     .has_trap = true},
    [BOX_SQUARE_ONLY] = {.name = "box-square-only",
                         .sentence = "marks the box's squares as visited, "
                                     "whatever side the walker is on",
                         .orders = LENGTH(ORDERS),
                         .sign = SIGN_FIRST_COST,
                         .has_trap = true},
    [THROUGH_BOX] = {.name = "through-box",
                     .sentence = "lets the walker pass through the box",
                     .orders = 1,
                     .sign = SIGN_FIRST_COST,
                     .has_trap = true},
};

static Switches switches_for(const Mistake *mistake, size_t order)
{
    Switches switches = {.ranking = RANK_AS_FOUND, .order = ORDERS[order]};
    if (mistake == &MISTAKES[FEWEST_MOVES])
        switches.ranking = order == 0 ? RANK_MOVES_LUCKY : RANK_MOVES_UNLUCKY;
    if (mistake == &MISTAKES[BOX_SQUARE_ONLY])
        switches.forgets_side = true;
    if (mistake == &MISTAKES[THROUGH_BOX]) {
        switches.ranking = RANK_RIGHTLY;
        switches.walks_through_box = true;
    }
    return switches;
}

static bool play(const Puzzle *puzzle, const Mistake *mistake, size_t order, Arena *arena,
                 Answer *answer)
{
    MistakeSearch search = {.switches = switches_for(mistake, order), .arena = arena};
    if (!boxes_floor_create(&search.floor, &puzzle->grid, arena) ||
        !boxes_walks_create(&search.walks, &search.floor, false, arena))
        return false;
    search.visited = arena_zeroed(arena, search.floor.size, sizeof *search.visited);
    return search.visited && run(&search, answer);
}

const Mistakes boxes_mistakes = {MISTAKES, LENGTH(MISTAKES), play};
