#include "gen/warnings.h"

#include <stdio.h>

enum {
    MAX_REPEATS_NAMED = 20,
    MAX_SEEN_BYTES = 4 << 20, /* later puzzles are compared with these, but not with each other */
    BYTES_PER_SEEN = 96,      /* beside its squares */
    PHRASE_SIZE = 64,
};

static void warn_of_part(const char *flag, Range asked, const char *part, const Kind *kind,
                         int rating)
{
    char whole[RANGE_TEXT_SIZE], at_rating[PHRASE_SIZE] = "";
    range_format(asked, whole);
    if (rating)
        snprintf(at_rating, sizeof at_rating, " at --rating %d", rating);
    console_say((Location){0},
                "of --%s %s, only %s is in easy reach%s%s%s; the puzzles keep to that", flag, whole,
                part, kind->trap ? " for --trap " : "", kind->trap ? kind->trap->name : "",
                at_rating);
}

static void warn_of_kind(const Order *order, const Kind *kind)
{
    char part[RANGE_TEXT_SIZE];
    if (kind->level_count <= order->ratings.high - order->ratings.low) {
        for (size_t i = 0, size = 0; i < kind->level_count; i++)
            size += (size_t)snprintf(part + size, sizeof part - size, "%s%d", i ? " or " : "",
                                     kind->levels[i].rating);
        warn_of_part("rating", order->ratings, part, kind, 0);
    }
    const Range asked = order->recipe.difficulty;
    for (size_t i = 0; i < kind->level_count; i++) {
        const Level *level = &kind->levels[i];
        range_format(level->reach, part);
        if (level->reach.high != asked.high || (level->reach.low != asked.low && asked.low != 0))
            warn_of_part(order->recipe.game->costs[0].name, asked, part, kind, level->rating);
    }
}

void warn_of_ranges(const Batch *batch)
{
    for (size_t i = 0; i < batch->kind_count; i++)
        if (batch->kinds[i].status == KIND_IN_REACH)
            warn_of_kind(&batch->order, &batch->kinds[i]);
}

void warn_of_substitution(GenWarnings *warnings, const Batch *batch,
                          const Substitution *substitution)
{
    if (!substitution->kind || warnings->substituted[substitution->kind - batch->kinds])
        return;
    warnings->substituted[substitution->kind - batch->kinds] = true;
    console_say((Location){0}, "warning: %s; the next trap takes its place",
                substitution->reason.message);
}

bool warn_of_repeat(GenWarnings *warnings, const Request *request, Slot slot, const Puzzle *puzzle,
                    Error *error)
{
    size_t earlier = 0;
    const bool remember = warnings->seen_bytes < MAX_SEEN_BYTES;
    if (!(remember ? distinct_add(&warnings->seen, puzzle, &earlier, error)
                   : distinct_find(&warnings->seen, puzzle, &earlier, error)))
        return false;
    if (remember && !earlier)
        warnings->seen_bytes += grid_area(&puzzle->grid) + BYTES_PER_SEEN;
    if (!earlier || warnings->repeats++ >= MAX_REPEATS_NAMED)
        return true;
    const Game *game = puzzle->game;
    char remedy[PHRASE_SIZE] = "a larger --size";
    if (request->order.recipe.difficulty.high != RANGE_OPEN)
        snprintf(remedy, sizeof remedy, "more --%s, on a larger --size if need be,",
                 game->costs[0].name);
    console_say((Location){0},
                "warning: '%s' and '%s' have the same %s, up to rotation and reflection; "
                "%s would give more variety",
                request->roster.entries[request->first + earlier - 1].name, slot.name, game->noun,
                remedy);
    return true;
}

void warnings_finish(GenWarnings *warnings)
{
    if (warnings->repeats > MAX_REPEATS_NAMED)
        console_say((Location){0},
                    "warning: in all, %zu names have a puzzle that an earlier one has",
                    warnings->repeats);
    distinct_free(&warnings->seen);
}
